#include "base/interrupt.hpp"
#include "base/lists.hpp"
#include "classes/club.hpp"
#include "cli/cluster_session.hpp"
#include "cli/miner_flags.hpp"
#include "cli/mining_report.hpp"
#include "cli/progress_display.hpp"
#include "cli/shared_flags.hpp"
#include "pipeline/engine_pool.hpp"
#include "pipeline/run.hpp"
#include "review/findings.hpp"
#include "store/collections.hpp"
#include "store/reviews.hpp"
#include "store/tuning.hpp"
#include "uci/generic_build.hpp"

namespace tactix::cli {
namespace {

struct MineFlags {
    std::vector<std::string> inputs;
    std::string database;
    EngineFlags engine;
    MinerFlags miner;
    ClusterFlags cluster;
    std::optional<std::int64_t> limit;
    int min_elo = 0;
    std::string player;
    std::optional<std::string> collection;
    std::optional<std::string> class_name;
    std::string encoding;
    bool json = false;
    bool explain = false;
};

struct MineInputs {
    std::vector<std::string> files;
    std::vector<sources::Account> accounts;
};

MineInputs checked_inputs(const MineFlags& flags) {
    flags.cluster.check();
    if (flags.engine.jobs == 0 && !flags.cluster.wanted())
        throw UsageError("--jobs 0 needs --nats or --cluster");
    if (flags.explain && flags.cluster.wanted())
        throw UsageError("--explain uses this machine's engines: leave out --nats and --cluster");
    if (flags.collection) store::check_collection_name(*flags.collection);
    MineInputs inputs;
    for (const std::string& input : flags.inputs) {
        if (const auto account = sources::parse_account(input)) {
            inputs.accounts.push_back(*account);
        } else {
            inputs.files.push_back(input);
        }
    }
    if (flags.class_name && (!flags.player.empty() || !inputs.accounts.empty()))
        throw UsageError("--class reads files for all its pupils: leave out --player and accounts");
    return inputs;
}

// Unless a collection is named, pupils' games go to their coach's, and not to the shared library.
void aim_at_class(store::Database& database, const std::string& name,
                  pipeline::RunOptions& options) {
    const classes::ClassKey coach = classes::class_called(database, name);
    options.club = classes::club_of(database, coach);
    if (options.collection) return;
    options.collection = classes::club_collection(database, coach).id;
}

// Returns whether any input was usable. An account with no new games counts as usable.
bool mine_inputs(pipeline::Run& run, const MineInputs& inputs, const MineFlags& flags,
                 ProgressDisplay& display) {
    if (!inputs.files.empty())
        run.mine(pipeline::games_in_files(inputs.files, flags.encoding), flags.player);
    bool up_to_date = false;
    sources::Downloader downloader(sources::SiteSettings::from_environment());
    for (const sources::Account& account : inputs.accounts) {
        if (base::interrupted()) break;
        const std::int64_t seen = run.summary().games_seen();
        try {
            if (run.mine_account(downloader, account) && run.summary().games_seen() == seen) {
                display.say(account.label() + ": no new games");
                up_to_date = true;
            }
        } catch (const pipeline::DownloadFailed& failure) {
            display.say(failure.what());
        }
    }
    const pipeline::Summary& summary = run.summary();
    return up_to_date || summary.games_seen() > summary.skipped + summary.set_aside;
}

// What has cost the player most, in all their mined games. Empty unless the run has one player.
std::vector<std::string> findings_for(store::Database& database, const MineInputs& inputs,
                                      const std::string& player,
                                      std::optional<CollectionId> collection) {
    std::set<std::string> players;
    if (!inputs.files.empty() && !player.empty()) players.insert(pipeline::folded_name(player));
    for (const sources::Account& account : inputs.accounts) players.insert(account.name());
    if (players.size() != 1) return {};
    const review::Insights insights = review::insights_of(
        store::facts_of(database, {.collection = collection, .player = *players.begin()}));
    return base::transformed(costliest_findings(insights), [](const review::Finding& finding) {
        return in_english(finding.sentence);
    });
}

void mine_puzzles(const MineFlags& flags) {
    const auto start = std::chrono::steady_clock::now();
    const MineInputs inputs = as_usage([&] { return checked_inputs(flags); });
    const mine::Settings settings =
        flags.miner.settings(!flags.player.empty() || !inputs.accounts.empty() || flags.class_name);
    base::catch_interrupts();
    ProgressDisplay display;
    uci::locate_engine(flags.engine.program); // Before a database is made for nothing.
    store::Database database(flags.database);
    std::optional<ClusterSession> cluster;
    std::optional<pipeline::EnginePool> pool;
    if (flags.cluster.wanted()) {
        store::tune_for_many_games(database);
        cluster.emplace(flags.cluster, flags.engine, settings, flags.database, display);
    } else {
        pool.emplace(flags.engine.options(), settings, flags.engine.jobs);
    }
    pipeline::Analysts& analysts = cluster ? cluster->analysts() : *pool;
    if (flags.engine.jobs > 0 &&
        uci::is_needlessly_generic(flags.engine.options(), analysts.engine_name())) {
        display.say(
            "This Stockfish is a generic build, and one for this processor mines faster. Get "
            "the AVX2 build from stockfishchess.org/download, and name it with --engine PATH");
    }

    pipeline::RunOptions options{
        .limit = flags.limit,
        .min_elo = flags.min_elo,
        .stopped = base::interrupted,
        .on_warning = [&](const words::Message& warning) { display.say(in_english(warning)); },
        .on_progress =
            [&](const pipeline::Progress& progress) {
                if (cluster) cluster->check_own_worker();
                if (display.due())
                    display.show(progress,
                                 cluster ? cluster->worker_lines() : std::vector<std::string>());
            },
        .on_download =
            [&](std::size_t games) {
                display.show({"Downloaded " + counted(static_cast<std::int64_t>(games), "game")});
            }};
    if (flags.explain) {
        options.on_explanation = [&](const std::string& text) {
            display.erase();
            fmt::print(flags.json ? stderr : stdout, "{}\n", text);
        };
    }
    if (flags.collection)
        options.collection = store::ensure_collection(database, {}, *flags.collection);
    if (flags.class_name) aim_at_class(database, *flags.class_name, options);
    pipeline::Run run(database, analysts, options);
    const bool usable = mine_inputs(run, inputs, flags, display);

    if (cluster && !base::interrupted()) {
        for (const std::string& line : cluster->worker_lines()) display.say(line);
        cluster->finish();
    }

    if (const auto& misses = run.summary().near_misses; !misses.empty())
        display.say(fmt::format("Not taken for {}, though the name is close: {}",
                                flags.class_name ? "a pupil" : "the player",
                                in_english(misses.text())));
    display.erase();
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
    const auto findings = findings_for(database, inputs, flags.player, options.collection);
    fmt::print("{}", flags.json ? summary_json(run.summary(), findings, elapsed.count(),
                                               base::interrupted())
                                : summary_text(run.summary(), findings, elapsed.count()));
    if (base::interrupted()) {
        throw base::Error(
            "interrupted. What was mined is stored, and the same command goes on from there");
    }
    if (!usable) throw base::Error("no game of the input could be mined");
    const pipeline::Summary& summary = run.summary();
    if (summary.without_player > 0 &&
        summary.without_player + summary.skipped == summary.games_seen()) {
        if (flags.class_name) throw base::Error("no game has a pupil as White or Black");
        throw base::Error("no game has {} as White or Black",
                          flags.player.empty() ? "the account's player" : flags.player);
    }
}

} // namespace

void add_mine_command(App& app) {
    const auto flags = std::make_shared<MineFlags>();
    Command command = app.command("mine", "Find puzzles in games, and store them");
    command
        .option(
            "inputs INPUT", flags->inputs,
            "PGN files (plain, .zst, .gz, .bz2, .xz, .zip or .7z), folders, - for standard input, "
            "lichess:NAME or chesscom:NAME")
        .required();
    command.database_option(flags->database);
    command
        .option("--limit N", flags->limit,
                "Only the first N games, mined already or not; of an account, the newest")
        .range(1, 1e15);
    command
        .option("--min-elo N", flags->min_elo,
                "Only games in which both players are rated this high")
        .range(0, 4000);
    command.option("--player NAME", flags->player,
                   "Only this player's games, with each puzzle marked found, missed or allowed");
    command.option(
        "--class NAME", flags->class_name,
        "Only the games of this class's pupils, and each gets their own; its name or code");
    command.option("--collection NAME", flags->collection, "Put the puzzles in this collection");
    add_encoding_flag(command, flags->encoding);
    command.flag("--json", flags->json, "Print the summary as one JSON object");
    command.flag("--explain", flags->explain,
                 "Print each candidate's searches, and why it was kept or dropped; games that are "
                 "mined already are searched again");
    flags->engine.add_to(command, 0);
    flags->miner.add_to(command);
    flags->cluster.add_to(command);
    command.examples({"tactix mine club.pgn --collection 'Club games'",
                      "tactix mine lichess:NAME --limit 100",
                      "tactix mine season/ --player 'Vasko, Irena' --effort deep",
                      "tactix mine 2024-08.pgn.zst --min-elo 1800 --limit 5000",
                      "tactix mine 2024-08.pgn.zst --cluster 192.168.1.20"});
    command.action([flags] { mine_puzzles(*flags); });
}

} // namespace tactix::cli
