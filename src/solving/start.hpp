#pragma once

#include "solving/request.hpp"
#include "store/puzzles.hpp"

// Opening an attempt, by the rules of its mode.
namespace tactix::solving {

inline constexpr int max_open_attempts = 100;

struct Started {
    AttemptId attempt{};
    bool resumed = false;
};

// Opens an attempt, or finds the open one that the same request made.
Started start_attempt(const Context& context, const accounts::User& user,
                      const AttemptRequest& request);

// An attempt that begins now, and has no puzzle yet.
Attempt new_attempt(UserId user, Mode mode, std::string scope, std::int64_t now);

// Stores a new attempt whose puzzle is chosen, and gives it its id.
void open_chosen(Database& database, Attempt& attempt);

// Refuses while the user has the puzzle, or the mined one of its position, open with something at
// stake, as another attempt would show its solution.
void refuse_if_at_stake(Database& database, UserId user, const store::StoredPuzzle& stored,
                        std::int64_t now);

} // namespace tactix::solving
