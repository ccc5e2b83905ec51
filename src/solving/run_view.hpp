#pragma once

#include "solving/runs.hpp"
#include "words/message.hpp"

// Runs and their best scores, as their user is shown them.
namespace tactix::solving {

struct RunPuzzle {
    AttemptId attempt{};
    std::string puzzle;
    std::string fen;
    std::string setup;
    Result result = Result::solved;
    bool failed = false;
    bool excused = false;
    std::int64_t time_ms = 0;
    double rating = 0;
};
BOOST_DESCRIBE_STRUCT(RunPuzzle, (),
                      (attempt, puzzle, fen, setup, result, failed, excused, time_ms, rating))

struct RunView : Tally {
    RunId id{};
    Mode kind;
    std::int64_t at = 0;
    store::Filter filter;
    std::size_t length = 0;
    bool over = false;
    std::optional<words::Message> short_reason;
    // These two only once it is over.
    std::optional<int> best_before;
    std::optional<std::vector<RunPuzzle>> puzzles;
};
BOOST_DESCRIBE_STRUCT(RunView, (Tally),
                      (id, kind, at, filter, length, over, short_reason, best_before, puzzles))

// Its open attempt, if it has one, must not have run out of time.
RunView run_view(Database& database, RunKey key, std::int64_t now);
RunView view_run(const Context& context, RunKey key);

struct DayOfRuns {
    std::string day; // "2024-01-31"
    int runs = 0;
    int best = 0;
    RunId best_run{};
};
BOOST_DESCRIBE_STRUCT(DayOfRuns, (), (day, runs, best, best_run))

struct Records {
    int best = 0;
    int best_today = 0;
    std::optional<RunId> under_way;
    std::vector<DayOfRuns> days; // the latest first
};
BOOST_DESCRIBE_STRUCT(Records, (), (best, best_today, under_way, days))

struct RecordsRequest {
    Mode kind;
    int utc_offset = 0; // in minutes, for where days begin
};
BOOST_DESCRIBE_STRUCT(RecordsRequest, (), (kind, utc_offset))

Records records_of(const Context& context, UserId user, const RecordsRequest& request);

} // namespace tactix::solving
