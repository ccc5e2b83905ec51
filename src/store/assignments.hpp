#pragma once

#include "store/attempts.hpp"

// Homework: what was set, and what each pupil has made of it.
namespace tactix::store {

enum class Personal { level, mistakes };
template <>
inline constexpr std::array<std::string_view, 2> words<Personal>{"level", "mistakes"};

struct Assignment {
    std::int64_t id = 0;
    std::int64_t class_id = 0;
    std::int64_t coach = 0; // who set it
    std::string name;
    std::int64_t set_at = 0;
    std::optional<std::int64_t> due_at;
    std::optional<Personal> personal; // None: the same puzzles for everybody.
    int count = 0;                    // for each pupil
    bool repeats = false;             // Puzzles set before may be drawn again.
    Filter filter;                    // Its viewer is not stored.
};

// Returns the new id.
std::int64_t add_assignment(Database& database, const Assignment& assignment);
// Only its name and its due date change.
void save_assignment(Database& database, const Assignment& assignment);
void delete_assignment(Database& database, std::int64_t id);

std::optional<Assignment> find_assignment(Database& database, std::int64_t id);
// The newest first.
std::vector<Assignment> assignments_of(Database& database, std::int64_t class_id);

// For one pupil, or with none for everybody. Where the puzzle is in a collection of the coach's,
// they may see it there from now on. The homework keeps a copy of its notes.
void assign_puzzle(Database& database, const Assignment& assignment,
                   std::optional<std::int64_t> pupil, std::int64_t puzzle);

// A pupil's first attempt at a puzzle of their homework, of those in which anything was played.
struct Try {
    Result result = Result::solved;
    int revision = 0;
    std::vector<chess::Move> moves;
    std::int64_t time_ms = 0;
    std::int64_t at = 0;
    bool met_before = false;

    [[nodiscard]] bool succeeded() const {
        return result == Result::solved || result == Result::overturned;
    }
};

struct Exercise {
    int number = 0; // its place in the homework, from 1, which never changes
    std::int64_t puzzle = 0;
    std::string puzzle_id;
    std::optional<std::int64_t> lent_from;
    std::optional<Try> tried;
};

// The member's part of the homework, in order. A puzzle that has been retired is left out, unless
// they have tried it.
std::vector<Exercise> exercises_of(Database& database, const Assignment& assignment,
                                   std::int64_t member);

bool has_been_dealt(Database& database, std::int64_t assignment, std::int64_t pupil);

// The results in the grids of all the class's homework.
int count_tries(Database& database, std::int64_t class_id);

// How many puzzles of the user's collection, or with none of all of theirs, are set in the class's
// homework, or with none in any.
int count_set_as_homework(Database& database, std::int64_t user,
                          std::optional<std::int64_t> collection,
                          std::optional<std::int64_t> class_id);

} // namespace tactix::store
