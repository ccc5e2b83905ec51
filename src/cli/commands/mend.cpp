#include "base/interrupt.hpp"
#include "base/json.hpp"
#include "cli/engine_team.hpp"
#include "cli/progress_display.hpp"
#include "cli/shared_flags.hpp"
#include "formats/description.hpp"
#include "library/mending.hpp"
#include "store/collections.hpp"
#include "store/succession.hpp"

namespace tactix::cli {
namespace {

struct MendFlags {
    std::string database;
    std::vector<std::string> ids;
    EngineFlags engine;
    bool turn = false;
    bool dry_run = false;
    bool json = false;
};

// The library, and the collections that belong to no member.
std::vector<std::optional<CollectionId>> places_of_site(store::Database& database) {
    std::vector<std::optional<CollectionId>> places{std::nullopt};
    for (const auto& collection :
         store::list_collections(database, store::Viewer::owner_of_file())) {
        if (!collection.owner) places.emplace_back(collection.id);
    }
    return places;
}

std::vector<library::Mending> chosen_mendings(store::Database& database, const MendFlags& flags) {
    std::vector<library::Mending> mendings;
    const auto places = places_of_site(database);
    for (const std::string& id : flags.ids) {
        const auto stored = store::find_puzzle(database, id, store::Viewer::owner_of_file());
        if (!stored) throw base::Error("puzzle {} does not exist", id);
        if (!store::is_sites_own(database, stored->number))
            throw base::Error("puzzle {} is a member's, who can mend it under My games", id);
        if (!flags.turn && !exercises::may_be_misread(stored->puzzle)) continue;
        for (const auto place : places) {
            if (store::is_placed(database, stored->number, place))
                mendings.push_back(library::mending_of(database, *stored, place));
        }
    }
    if (!flags.ids.empty()) return mendings;
    for (const auto place : places)
        std::ranges::move(library::mendings_in(database, place), std::back_inserter(mendings));
    return mendings;
}

void print_mended(const library::Mending& mending, bool json) {
    const auto& [record, assumed] = **mending.outcome;
    const std::string task = in_english(formats::full_task(record.puzzle));
    if (json) {
        fmt::print("{}\n", base::json_text({{"id", mending.stored.puzzle.id},
                                            {"new_id", record.puzzle.id},
                                            {"task", task},
                                            {"assumed", base::to_json(assumed)}}));
    } else {
        fmt::print("{}: \"{}\" becomes \"{}\", as {}\n", in_english(mending.name()),
                   in_english(formats::task(mending.stored.puzzle)), task, record.puzzle.id);
    }
}

void mend(const MendFlags& flags) {
    if (flags.turn && flags.ids.empty()) throw UsageError("--turn needs the ids of the puzzles");
    store::Database database(flags.database, store::OpenOptions{.create = false});
    uci::EngineOptions engine = flags.engine.options();
    engine.program = uci::locate_engine(engine.program);
    std::vector<library::Mending> mendings = chosen_mendings(database, flags);
    base::catch_interrupts();
    EngineTeam(engine, flags.engine.jobs)
        .for_each(mendings.size(), "Reading again", [&](std::size_t at, uci::Engine* own) {
            mendings[at].work_out(flags.turn, own);
        });

    std::int64_t mended = 0;
    std::int64_t failed = 0;
    exercises::AssumptionTally tally;
    for (library::Mending& mending : mendings) {
        if (!mending.outcome) {
            fmt::print(stderr, "{} stays as it is: {}\n", in_english(mending.name()),
                       in_english(mending.outcome.error()));
            ++failed;
        }
        if (!mending.changes()) continue;
        if (!flags.dry_run) {
            store::Transaction transaction(database);
            if (!library::store_mending(database, mending)) continue;
            transaction.commit();
        }
        ++mended;
        tally.add((*mending.outcome)->assumed);
        print_mended(mending, flags.json);
    }
    fmt::print(stderr, "Mended {} of {}{}.\n", mended, counted(std::ssize(mendings), "puzzle"),
               flags.dry_run ? " (a dry run: nothing was changed)" : "");
    for (const exercises::Assumed& assumed : tally.summary())
        fmt::print(stderr, "{}\n", in_english(assumed.text));
    if (base::interrupted()) throw base::Error("interrupted: the same command mends the rest");
    if (failed > 0) throw ReportedFailure();
}

} // namespace

void add_mend_command(App& app) {
    const auto flags = std::make_shared<MendFlags>();
    Command command =
        app.command("mend", "Read imported exercises again, and put right their solvers and goals");
    command.option("ID", flags->ids,
                   "The puzzles to mend; by default all that belong to no member");
    command.flag("--turn", flags->turn, "Make the other side the solver of these puzzles");
    command.flag("--dry-run", flags->dry_run, "Change nothing");
    flags->engine.add_to(command, 1);
    command.flag("--json", flags->json,
                 "Print a JSON line for each mended puzzle: id, new_id, task and assumed");
    command.database_option(flags->database);
    command.examples({"tactix mend --dry-run", "tactix mend --turn k3Jd9aQx71Bm"});
    command.action([flags] { mend(*flags); });
}

} // namespace tactix::cli
