#pragma once

#include "solving/attempt.hpp"
#include "store/puzzles.hpp"

// Attempts as they are stored: those that are open, and the append-only log of those that have
// ended.
namespace tactix::solving {

// Open or ended. Another user's is refused as if it did not exist.
Attempt own_attempt(Database& database, UserId user, AttemptId id);

// In the revision that judges the attempt.
store::StoredPuzzle puzzle_of(Database& database, const Attempt& attempt);

// Oldest first.
std::vector<Attempt> open_attempts_of(Database& database, UserId user);

// Stores what has changed of an attempt that was open. One that has ended moves to the log.
void save_attempt(Database& database, const Attempt& attempt);

// The revision of the user's latest ended attempt at the puzzle, if there is one.
std::optional<int> revision_attempted(Database& database, UserId user, PuzzleNumber puzzle);

// An ended attempt, with what a list shows of its puzzle.
struct ListedAttempt : Attempt {
    std::string puzzle_id;
    std::string fen;
    std::string setup;
};
BOOST_DESCRIBE_STRUCT(ListedAttempt, (Attempt), (puzzle_id, fen, setup))

// Those with an id below `before`, newest first.
std::vector<ListedAttempt> attempts_before(Database& database, UserId user,
                                           std::optional<AttemptId> before, int limit);
// Oldest first.
std::vector<ListedAttempt> attempts_in_run(Database& database, RunId run);

// A pass through something that lists its own puzzles, such as a deck. Its attempts are a run.
struct Pass {
    UserId user{};
    Mode mode;
    std::int64_t subject = 0; // the id of that thing
    int round = 1;
    std::int64_t started_at = 0;
};
BOOST_DESCRIBE_STRUCT(Pass, (), (user, mode, subject, round, started_at))

// The id of its run, which begins now if there is none.
RunId run_of(Database& database, const Pass& pass);

} // namespace tactix::solving
