#include "appeals/recheck.hpp"
#include "base/interrupt.hpp"
#include "base/json.hpp"
#include "cli/shared_flags.hpp"

#include <map>

namespace tactix::cli {
namespace {

struct RecheckFlags {
    std::string database;
    std::vector<std::string> ids;
    std::vector<std::string> goals;
    std::string after;
    EngineFlags engine;
    appeals::RecheckOptions options;
    bool json = false;
};

std::vector<PuzzleNumber> puzzles_to_recheck(store::Database& database, const RecheckFlags& flags) {
    const store::Viewer viewer = store::Viewer::owner_of_file();
    std::vector<PuzzleNumber> numbers;
    for (const std::string& id : flags.ids) {
        const auto stored = store::find_puzzle(database, id, viewer);
        if (!stored || stored->retired)
            throw base::Error("puzzle {} {}", id, stored ? "is retired" : "does not exist");
        numbers.push_back(stored->number);
    }
    if (flags.ids.empty()) {
        store::for_each_puzzle(database, {.viewer = viewer, .goals = goals_named(flags.goals)},
                               [&](const store::StoredPuzzle& stored) {
                                   if (stored.puzzle.id > flags.after)
                                       numbers.push_back(stored.number);
                                   return true;
                               });
    }
    return numbers;
}

void recheck(RecheckFlags flags) {
    store::Pool pool(flags.database, {.create = false});
    flags.options.jobs = flags.engine.jobs;
    flags.options.engine = flags.engine.options();
    flags.options.engine.program = uci::locate_engine(flags.engine.program);
    const auto numbers =
        pool.read([&](store::Database& database) { return puzzles_to_recheck(database, flags); });
    fmt::print(stderr, "Checking {} puzzles at {} nodes a search\n", numbers.size(),
               flags.options.nodes);
    base::catch_interrupts();
    flags.options.engine.cancelled = base::interrupted;

    std::map<std::string_view, int> counts;
    const auto report = [&](const puzzle::Puzzle& puzzle, const appeals::RecheckResult& result) {
        const std::string_view outcome =
            result ? base::word(appeals::status_after(*result)) : "unchecked";
        const std::string reason = result ? in_english(result->reason) : result.error();
        ++counts[outcome];
        const base::Json line = {{"id", puzzle.id}, {"outcome", outcome}, {"reason", reason}};
        fmt::print("{}\n", flags.json ? base::json_text(line)
                                      : fmt::format("{} {}: {}", puzzle.id, outcome, reason));
        std::fflush(stdout);
    };
    const std::size_t done = appeals::recheck_puzzles(pool, numbers, flags.options, report);

    fmt::print(stderr, "{} upheld, {} repaired, {} retired, {} unchecked{}\n", counts["upheld"],
               counts["repaired"], counts["retired"], counts["unchecked"],
               flags.options.dry_run ? " (a dry run: nothing was changed)" : "");
    if (done > 0 && done < numbers.size() && flags.ids.empty()) {
        const auto last = pool.read([&](store::Database& database) {
            return store::puzzle_by_number(database, numbers[done - 1]);
        });
        fmt::print(stderr, "Interrupted. To go on from here, add --after {}\n", last.puzzle.id);
    }
    if (done < numbers.size() || counts["unchecked"] > 0) throw ReportedFailure();
}

} // namespace

void add_recheck_command(App& app) {
    const auto flags = std::make_shared<RecheckFlags>();
    Command command =
        app.command("recheck", "Search puzzles again, deeply, and uphold, repair or retire each");
    command.option("ID", flags->ids, "The puzzles to check; by default all");
    command.database_option(flags->database);
    flags->engine.add_to(command, 1);
    command.option("--nodes N", flags->options.nodes, "Nodes for each search").range(1000, 1e10);
    command.option("--after ID", flags->after,
                   "Check only the puzzles whose ids come after this one");
    add_goal_filter(command, flags->goals);
    command.flag("--dry-run", flags->options.dry_run, "Change nothing");
    command.flag("--json", flags->json,
                 "Print a JSON line for each puzzle: id, outcome and reason");
    command.examples({"tactix recheck --engine ./stockfish-17",
                      "tactix recheck --dry-run --nodes 10000000 k3Jd9aQx71Bm"});
    command.action([flags] { recheck(*flags); });
}

} // namespace tactix::cli
