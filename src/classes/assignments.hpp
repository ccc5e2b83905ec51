#pragma once

#include "classes/members.hpp"
#include "solving/attempt.hpp"

// Homework as it is stored: what was set, and what each pupil has made of it.
namespace tactix::classes {

// A pupil's attempts at an assignment are one run in the mode of this name.
inline constexpr std::string_view homework_mode = "homework";

inline constexpr std::int64_t week_ms = 7 * day_ms;

// What each pupil's own puzzles are drawn by.
BOOST_DEFINE_ENUM_CLASS(Personal, level, mistakes)

struct Assignment {
    AssignmentId id{};
    ClassId class_{};
    UserId coach{}; // who set it
    std::string name;
    std::int64_t set_at = 0;
    std::optional<std::int64_t> due_at;
    std::optional<Personal> personal; // None: the same puzzles for everybody.
    int count = 0;                    // for each pupil
    bool repeats = false;             // Puzzles set before may be drawn again.
    store::Filter filter;
    std::string instructions;
    std::vector<std::string> drills; // kinds of endings
    bool weekly = false;             // It is to be set again, a week after it was.
};
BOOST_DESCRIBE_STRUCT(Assignment, (),
                      (id, class_, coach, name, set_at, due_at, personal, count, repeats, filter,
                       instructions, drills, weekly))

// The newest first.
std::vector<Assignment> assignments_of(Database& database, ClassId class_id);

// A user who asks something of an assignment.
struct AssignmentKey {
    UserId user{};
    AssignmentId assignment{};
};

// These refuse anybody but the members of its class, and anybody but its coaches.
Assignment visible_assignment(Database& database, AssignmentKey key);
Assignment coached_assignment(Database& database, AssignmentKey key);

// For one pupil, or with none for everybody. Where the puzzle is in a collection of the coach's,
// they may see it there from now on. The homework keeps a copy of its notes.
void assign_puzzle(Database& database, const Assignment& assignment, std::optional<UserId> pupil,
                   PuzzleNumber puzzle);

// Whether it is personal, and this pupil's part has not been drawn yet.
bool is_undealt(Database& database, const Assignment& assignment, UserId pupil);

// A pupil's first attempt at a puzzle of their homework, of those in which anything was played.
struct Try {
    solving::Result result = solving::Result::solved;
    int revision = 0;
    solving::Course course;
    std::vector<chess::Move> moves;
    std::vector<std::size_t> own_moves;
    std::int64_t time_ms = 0;
    std::int64_t finished_at = 0;
    bool first = false; // They had never met the puzzle.
};
BOOST_DESCRIBE_STRUCT(Try, (),
                      (result, revision, course, moves, own_moves, time_ms, finished_at, first))

struct Exercise {
    int number = 0; // its place in the homework, from 1, which never changes
    PuzzleNumber puzzle{};
    std::string puzzle_id;
    std::optional<CollectionId> lent_from;
    std::optional<Try> tried;

    [[nodiscard]] bool is_done() const { return tried.has_value(); }
    [[nodiscard]] bool is_solved() const { return tried && is_success(tried->result); }
    // A move that proved playable on appeal neither solves the puzzle nor fails it.
    [[nodiscard]] bool is_failed() const {
        return tried && !is_solved() && tried->result != solving::Result::playable;
    }
};
BOOST_DESCRIBE_STRUCT(Exercise, (), (number, puzzle, puzzle_id, lent_from, tried))

// The member's part of the homework, in order. A puzzle that has been retired is left out, unless
// they have tried it.
std::vector<Exercise> exercises_of(Database& database, const Assignment& assignment, UserId member);
bool is_finished(std::span<const Exercise> exercises);
// For how many of the class's pupils that holds. Drills do not count.
int count_finished(Database& database, const Assignment& assignment);

// Whether the user is in its class, and has the puzzle still to do in it.
bool is_to_do(Database& database, AssignmentKey key, PuzzleNumber puzzle);

// Whose game and notes an attempt at the exercise shows.
store::Preference drawn_from(const Assignment& assignment, const Exercise& exercise);

// The run of a member's attempts at it, which begins now if there is none.
RunId homework_run(Database& database, UserId member, AssignmentId assignment, std::int64_t now);

// The scope of the attempts at it.
std::string homework_scope(AssignmentId assignment);

} // namespace tactix::classes
