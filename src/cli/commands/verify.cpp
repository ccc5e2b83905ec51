#include "base/interrupt.hpp"
#include "cli/progress_display.hpp"
#include "cli/puzzle_inputs.hpp"
#include "cli/shared_flags.hpp"
#include "mine/recheck.hpp"
#include "pipeline/verification.hpp"
#include "store/puzzles.hpp"

#include <nlohmann/json.hpp>

#include <random>

namespace tactix::cli {
namespace {

using NextPuzzle = std::function<std::optional<puzzle::Puzzle>()>;

struct VerifyFlags {
    std::string database;
    std::vector<std::string> inputs;
    std::vector<std::string> goals;
    EngineFlags engine;
    std::int64_t nodes = mine::default_check_nodes;
    int min_moves = 1;
    std::optional<int> sample;
    std::uint64_t seed = 1;
    std::string encoding;
    bool json = false;
};

NextPuzzle puzzles_of_files(const VerifyFlags& flags) {
    return [&flags, goals = goals_named(flags.goals),
            inputs = std::make_shared<PuzzleInputs>(
                flags.inputs, flags.encoding,
                EngineTeam(flags.engine.options(),
                           flags.engine.jobs))]() -> std::optional<puzzle::Puzzle> {
        while (auto entry = inputs->next()) {
            puzzle::Puzzle& puzzle = entry->record->puzzle;
            if (!goals.empty() && !goals.contains(puzzle.goal)) continue;
            if (puzzle::solver_moves(puzzle.solution) >= flags.min_moves) return std::move(puzzle);
        }
        return std::nullopt;
    };
}

// The puzzles are listed first and fetched one by one, because a snapshot held for hours would keep
// the database's write-ahead log from being emptied.
NextPuzzle puzzles_of_database(const VerifyFlags& flags) {
    const auto database =
        std::make_shared<store::Database>(flags.database, store::OpenOptions{.create = false});
    std::vector<PuzzleNumber> numbers;
    store::for_each_puzzle(*database,
                           {.min_moves = flags.min_moves,
                            .viewer = store::Viewer::owner_of_file(),
                            .goals = goals_named(flags.goals)},
                           [&](const store::StoredPuzzle& stored) {
                               numbers.push_back(stored.number);
                               return true;
                           });
    return [database, numbers, at = std::size_t{0}]() mutable -> std::optional<puzzle::Puzzle> {
        if (at == numbers.size()) return std::nullopt;
        return store::puzzle_by_number(*database, numbers[at++]).puzzle;
    };
}

// Reservoir sampling: every puzzle has the same chance, and only the sample is held.
NextPuzzle sample_of(const NextPuzzle& next, std::size_t size, std::uint64_t seed) {
    std::mt19937_64 random(seed);
    std::vector<puzzle::Puzzle> kept;
    std::size_t seen = 0;
    while (auto puzzle = next()) {
        ++seen;
        if (kept.size() < size) {
            kept.push_back(*std::move(puzzle));
        } else if (const std::size_t place = random() % seen; place < size) {
            kept[place] = *std::move(puzzle);
        }
    }
    return [kept, at = std::size_t{0}]() mutable {
        return at < kept.size() ? std::optional(kept[at++]) : std::nullopt;
    };
}

class Findings {
public:
    explicit Findings(bool json) : json_(json) {}

    void add(const puzzle::Puzzle& puzzle, const pipeline::Verified& verified) {
        if (!verified) {
            ++unchecked_;
            display_.say(fmt::format("{} was not checked: {}", puzzle.id, verified.error()));
        } else if (const std::optional<mine::Flaw>& flaw = *verified) {
            flaws_.push_back({{"id", puzzle.id},
                              {"kind", name(flaw->kind)},
                              {"description", in_english(flaw->description)}});
            display_.erase();
            if (!json_) fmt::print("{}: {}\n", puzzle.id, in_english(flaw->description));
            std::fflush(stdout);
        } else {
            ++sound_;
        }
        if (display_.due()) display_.show({share_text() + " so far"});
    }

    void finish() {
        display_.erase();
        if (checked() == 0) throw base::Error("no puzzle was checked");
        if (json_) {
            const nlohmann::ordered_json report = {{"checked", checked()},
                                                   {"sound", sound_},
                                                   {"percent", percent()},
                                                   {"unchecked", unchecked_},
                                                   {"flaws", flaws_}};
            fmt::print("{}\n", report.dump());
        } else {
            fmt::print("{}.\n", share_text());
        }
        if (base::interrupted()) throw base::Error("interrupted before every puzzle was checked");
        if (unchecked_ > 0) throw ReportedFailure();
    }

private:
    [[nodiscard]] std::int64_t checked() const { return sound_ + std::ssize(flaws_); }
    [[nodiscard]] double percent() const {
        return 100.0 * static_cast<double>(sound_) /
               static_cast<double>(std::max<std::int64_t>(1, checked()));
    }
    [[nodiscard]] std::string share_text() const {
        // Rounded down, so that 100% means all.
        return fmt::format("{} of {} sound ({:.1f}%)", with_commas(sound_),
                           counted(checked(), "puzzle"), std::floor(10 * percent()) / 10);
    }

    bool json_;
    ProgressDisplay display_;
    std::int64_t sound_ = 0;
    std::int64_t unchecked_ = 0;
    std::vector<nlohmann::ordered_json> flaws_;
};

void run_verify(const VerifyFlags& flags) {
    uci::EngineOptions engine = flags.engine.options();
    engine.program = uci::locate_engine(engine.program);
    engine.cancelled = base::interrupted;
    NextPuzzle next = flags.inputs.empty() ? puzzles_of_database(flags) : puzzles_of_files(flags);
    if (flags.sample) next = sample_of(next, static_cast<std::size_t>(*flags.sample), flags.seed);

    base::catch_interrupts();
    Findings findings(flags.json);
    pipeline::verify({.engine = engine,
                      .jobs = flags.engine.jobs,
                      .nodes = flags.nodes,
                      .next = next,
                      .report = std::bind_front(&Findings::add, &findings)});
    findings.finish();
}

} // namespace

void add_verify_command(App& app) {
    const auto flags = std::make_shared<VerifyFlags>();
    Command command = app.command(
        "verify", "Check puzzles by a deeper search, and print the share that is sound");
    command.option("INPUT FILE", flags->inputs, "Files as for import; by default, the database");
    command.option("--sample N", flags->sample, "Check only so many, drawn at random")
        .range(1, 1e6);
    command.option("--seed N", flags->seed, "Draw another sample");
    command.option("--min-moves N", flags->min_moves, "Leave out shorter puzzles").range(1, 64);
    add_goal_filter(command, flags->goals);
    command.option("--nodes N", flags->nodes, "Nodes for each search").range(1000, 1e9);
    flags->engine.add_to(command, 1);
    add_encoding_flag(command, flags->encoding);
    command.flag("--json", flags->json, "Print the result as JSON");
    command.database_option(flags->database);
    command.examples({"tactix verify --sample 100 --min-moves 2",
                      "tactix verify lichess_db_puzzle.csv.zst --sample 50"});
    command.action([flags] { run_verify(*flags); });
}

} // namespace tactix::cli
