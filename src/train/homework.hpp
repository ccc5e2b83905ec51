#pragma once

#include "train/access.hpp"
#include "train/context.hpp"

// Setting homework, and how far it has got. modes/homework.cpp plays it.
namespace tactix::train {

inline constexpr int max_homework_puzzles = 500;
inline constexpr int max_personal_puzzles = 50;
inline constexpr std::size_t max_assignments_of_class = 200;

struct Completion {
    int total = 0;
    int done = 0;
    int solved = 0;
    std::vector<std::string> puzzles; // Their ids.

    [[nodiscard]] bool finished() const { return total > 0 && done == total; }
};

Completion completion_of(std::span<const store::Exercise> exercises);

struct HomeworkSummary {
    store::Assignment assignment;
    std::string class_name;
    store::Role role = store::Role::pupil; // of whoever asks
    std::optional<Completion> own;         // for a pupil
    // For a coach: how many pupils there are, and how many have finished.
    std::optional<int> pupils;
    std::optional<int> finished;
};

struct HomeworkRequest {
    // Its id, class, coach and time are filled in. A count of 0 asks for a whole collection.
    store::Assignment assignment;
    std::vector<std::string> puzzles; // Picked by hand, if there are any.
};

// Gives the new id. It may have fewer puzzles than were asked for, but never none.
std::int64_t set_homework(const Context& context, ClassKey key, HomeworkRequest request);

// What homework with this filter might hold, for a coach to pick from.
std::vector<puzzle::Puzzle> homework_candidates(const Context& context, ClassKey key,
                                                store::Assignment wanted);

struct HomeworkChange {
    std::optional<std::string> name;
    std::optional<std::int64_t> due_at;
    bool no_due_date = false;
};

void change_homework(const Context& context, AssignmentKey key, const HomeworkChange& change);
void withdraw_homework(const Context& context, AssignmentKey key);

HomeworkSummary view_homework(const Context& context, AssignmentKey key);

// What the user has still to do, in all their classes, the soonest due first.
std::vector<HomeworkSummary> homework_to_do(const Context& context, std::int64_t user);

// The scope of the attempts at it.
std::string homework_scope(std::int64_t assignment);

struct Handout {
    std::string title;
    std::vector<store::Exercise> exercises;
    bool answers = false; // Not for a pupil who has still to finish.
};

// A coach names the pupil if the homework is personal.
Handout printable_homework(const Context& context, AssignmentKey key,
                           std::optional<std::int64_t> pupil);

// The rest work inside a caller's transaction.

// The newest first.
std::vector<HomeworkSummary> homework_in_class(store::Database& database,
                                               const store::Member& viewer);

// Draws a pupil's personal homework, unless it has been drawn or is the same for everybody.
void deal_homework(store::Database& database, const store::Assignment& assignment,
                   std::int64_t pupil);

// Lets the open attempts at it lapse: one pupil's, or everybody's.
void close_open_homework(store::Database& database, std::int64_t assignment,
                         std::optional<std::int64_t> pupil, std::int64_t now);

} // namespace tactix::train
