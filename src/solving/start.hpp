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

// Opens an attempt, or finds the open one that the same request made. That takes two steps, as a
// draw can take long and is better made without the write lock.
class Start {
public:
    Start(const Context& context, const accounts::User& user, const AttemptRequest& request);

    // Only reads. If there is an attempt to resume, nothing is left to do.
    std::optional<Started> choose(Database& database);
    Started open(Database& database);

private:
    void let_mode(void (*step)(const NewAttempt&), Database& database);

    const Context& context_;
    const accounts::User& user_;
    const AttemptRequest& request_;
    Attempt attempt_;
};

// An attempt that begins now, and has no puzzle yet.
Attempt new_attempt(UserId user, Mode mode, std::string scope, std::int64_t now);

// Stores a new attempt whose puzzle is chosen, and gives it its id.
void open_chosen(Database& database, Attempt& attempt);
// The same for one that was opened elsewhere, and so has its revision and course.
void store_opened(Database& database, Attempt& attempt);

// The defences that a new attempt is to ask.
Course course_for(Database& database, const Attempt& attempt, const puzzle::Puzzle& puzzle);

// Refuses while the user has the puzzle, or the mined one of its position, open with something at
// stake, as another attempt would show its solution.
void refuse_if_at_stake(Database& database, UserId user, const store::StoredPuzzle& stored,
                        std::int64_t now);

} // namespace tactix::solving
