#pragma once

#include "pipeline/analysts.hpp"
#include "pipeline/club.hpp"
#include "pipeline/game_source.hpp"
#include "pipeline/rate_meter.hpp"
#include "pipeline/summary.hpp"
#include "sources/download.hpp"

#include <set>

namespace tactix::pipeline {

class ReadAhead;

// An account gave no game. Unlike other failures, this one leaves the run fit to go on.
class DownloadFailed : public base::Error {
public:
    using Error::Error;
};

// The functions are called on the thread that calls the run.
struct RunOptions {
    std::optional<CollectionId> collection;
    // Only the first so many games of the input, or the newest so many of an account.
    std::optional<std::int64_t> limit;
    int min_elo = 0;
    // Only its players' games, which each of them gets too.
    std::optional<Club> club;
    // Asked about ten times a second; true ends the run with everything finished so far stored.
    std::function<bool()> stopped = [] { return false; };
    // A skipped game, a game set aside, a download that pauses or ends early.
    std::function<void(const words::Message&)> on_warning = [](const words::Message&) {};
    std::function<void(const Progress&)> on_progress = [](const Progress&) {};
    std::function<void(std::size_t games)> on_download = [](std::size_t) {};
    // If set, games that are mined already are analysed again, and each is explained.
    std::function<void(const std::string&)> on_explanation;
};

// Games in, puzzles stored. The ledger in the database makes a run that was ended in any way go on
// where it stopped. After one has been stopped or has thrown, don't use its Analysts again.
//
//     EnginePool engines({}, settings, jobs);
//     Run run(database, engines, {.collection = id});
//     run.mine(games_in_files({"club.pgn"}));
class Run {
public:
    Run(store::Database& database, Analysts& analysts, RunOptions options);

    // With a player, mines only that player's games, and marks each puzzle as found, missed or
    // allowed. Returns whether no game is left to do: it was not stopped, and set none aside.
    bool mine(GameSource source, std::string_view player = {});

    // Downloads the account's games that are new since the last time, and mines them for its
    // player. Throws DownloadFailed if it gets none. Returns whether no game is left to do.
    bool mine_account(sources::Downloader& downloader, const sources::Account& account);

    [[nodiscard]] const Summary& summary() const { return summary_; }

private:
    void aim_at(std::string_view player);
    [[nodiscard]] std::optional<std::int64_t> games_allowed() const;
    [[nodiscard]] bool has_room() const;
    bool feed(ReadAhead& input);
    void admit(Task task);
    void store(std::vector<Analysed>& games);
    void report_progress(std::optional<std::int64_t> total_games);

    store::Database& database_;
    Analysts& analysts_;
    RunOptions options_;
    std::string player_;
    store::Destination destination_;

    std::set<store::Digest> in_flight_;
    std::size_t bytes_in_flight_ = 0;
    Summary summary_;
    // Started by the first game that needs analysis: passing over mined games takes no time.
    std::optional<RateMeter> rate_;
};

} // namespace tactix::pipeline
