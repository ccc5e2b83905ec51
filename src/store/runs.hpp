#pragma once

#include "store/attempts.hpp"

// A run is a sequence of one user's attempts in one mode.
namespace tactix::store {

enum class RunEnding { time, mistake, no_more_puzzles, stopped, left };
template <>
inline constexpr std::array<std::string_view, 5> words<RunEnding>{
    "time", "mistake", "no_more_puzzles", "stopped", "left"};

// One that has its own list of puzzles, and a score.
struct Run {
    std::int64_t id = 0;
    std::int64_t user = 0;
    Mode mode = Mode::storm;
    std::int64_t started_at = 0;
    std::vector<std::int64_t> puzzles;
    int served = 0; // how many of them are behind it
    Preference drawn_from;
    std::string filter = "{}"; // as the request gave it, in JSON
    int score = 0;
    std::optional<RunEnding> ending;
};

// Returns the new id.
std::int64_t add_run(Database& database, const Run& run);
void save_run(Database& database, const Run& run);

// Another user's is not found.
std::optional<Run> find_run(Database& database, std::int64_t id, std::int64_t user);
std::optional<Run> latest_run(Database& database, std::int64_t user, Mode mode);

// A run through something that lists the puzzles itself, as a deck does.
struct Pass {
    std::int64_t user = 0;
    Mode mode = Mode::memorize;
    std::int64_t subject = 0;
    int round = 1;
};

// The id of its run, which begins now if there is none.
std::int64_t run_of(Database& database, const Pass& pass, std::int64_t now);

// What a run's score and clock need of an attempt.
struct Step {
    std::optional<Result> result; // none while it is open
    int hits = 0;
    bool excused = false;
    std::int64_t time_ms = 0;
};

// Of the attempts that have ended, in order.
std::vector<Step> steps_of(Database& database, std::int64_t run);

struct DayOfRuns {
    std::int64_t day = 0; // since 1970
    int runs = 0;
    int best = 0;
    std::int64_t best_run = 0;
};

// The latest first. A day begins `offset_ms` earlier than in UTC.
std::vector<DayOfRuns> days_of_runs(Database& database, std::int64_t user, Mode mode,
                                    std::int64_t offset_ms);

// Of the user's earlier runs in the same mode.
int best_score_before(Database& database, const Run& run);

} // namespace tactix::store
