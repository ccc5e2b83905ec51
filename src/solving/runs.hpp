#pragma once

#include "solving/tally.hpp"

// Runs that have their own list of puzzles, and a score. Another user's is never found.
namespace tactix::solving {

// The rules of a mode whose attempts make up such runs.
ModeRules mode_of_runs(std::string_view name, const RunRules& rules);

struct Run {
    RunId id{};
    UserId user{};
    Mode mode;
    std::int64_t started_at = 0;
    store::Filter filter;
    std::vector<PuzzleNumber> puzzles;
    int served = 0; // how many of them are behind it
    int score = 0;
    std::optional<RunEnding> ending;
};
BOOST_DESCRIBE_STRUCT(Run, (), (id, user, mode, started_at, filter, puzzles, served, score, ending))

struct RunKey {
    UserId user{};
    RunId run{};
};

Run own_run(Database& database, RunKey key);
std::optional<Run> latest_run(Database& database, UserId user, Mode mode);
std::optional<Attempt> open_attempt_in(Database& database, RunKey key);
Tally tally_of(Database& database, const Run& run, const RunEntry& under_way = {});

struct RunRequest {
    Mode kind;
    store::Filter filter;
};
BOOST_DESCRIBE_STRUCT(RunRequest, (), (kind, filter))

// Draws its puzzles, and stops the user's last run in that mode. Its clock starts with its first
// attempt.
RunKey start_run(const Context& context, UserId user, const RunRequest& request);
// The same for one whose puzzles have been drawn.
RunKey begin_run(Database& database, const Run& run);

void stop_run(const Context& context, RunKey key);
void stop_run(Database& database, RunKey key, std::int64_t now);
void skip_puzzle(const Context& context, RunKey key);

// Puts the puzzles that were failed into the failed deck.
void keep_failures(const Context& context, RunKey key);

// Ends the run's open attempt if its time is up, and the run with it. Otherwise gives that attempt.
std::optional<Attempt> live_attempt(Database& database, RunKey key, std::int64_t now);

} // namespace tactix::solving
