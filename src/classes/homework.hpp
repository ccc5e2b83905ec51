#pragma once

#include "classes/assignments.hpp"
#include "library/downloads.hpp"
#include "solving/solution_view.hpp"

// Setting, changing and printing homework. modes/homework.cpp plays it.
namespace tactix::classes {

inline constexpr int max_homework_puzzles = 500;
inline constexpr int max_personal_puzzles = 50;
inline constexpr int max_assignments_of_class = 200;

// Which puzzles are to be drawn.
struct HomeworkChoice {
    store::Filter filter;
    std::optional<CollectionId> collection;
    std::optional<int> count; // Without it, a whole collection.
    bool repeats = false;
};
BOOST_DESCRIBE_STRUCT(HomeworkChoice, (), (filter, collection, count, repeats))

struct HomeworkRequest : HomeworkChoice {
    std::string name;
    std::optional<std::int64_t> due;
    std::optional<Personal> personal;
    std::vector<std::string> puzzles; // Picked by hand, if there are any.
    std::string instructions;
    std::vector<std::string> drills;
    bool weekly = false;
};
BOOST_DESCRIBE_STRUCT(HomeworkRequest, (HomeworkChoice),
                      (name, due, personal, puzzles, instructions, drills, weekly))

// It may have fewer puzzles than were asked for, but none only if it is of drills alone.
AssignmentKey set_homework(const Context& context, ClassKey key, const HomeworkRequest& request);

// Sets anew each weekly homework whose week is over. One that cannot be set stops repeating, and
// its coach is told why.
void repeat_weekly_homework(const Context& context);

// A puzzle as a coach is shown it.
struct PuzzleWithSolution : solving::Diagram {
    std::string puzzle;
    double rating = 0;
    std::string solution; // SAN
};
BOOST_DESCRIBE_STRUCT(PuzzleWithSolution, (solving::Diagram), (puzzle, rating, solution))

PuzzleWithSolution puzzle_with_solution(const puzzle::Puzzle& puzzle);

// What homework with this choice might hold, for a coach to pick from.
std::vector<PuzzleWithSolution> homework_candidates(const Context& context, ClassKey key,
                                                    const HomeworkChoice& choice);

struct HomeworkChange {
    std::optional<std::string> name;
    std::optional<std::int64_t> due;
    bool no_due_date = false;
    std::optional<std::string> instructions;
    bool stop_repeating = false;
};
BOOST_DESCRIBE_STRUCT(HomeworkChange, (), (name, due, no_due_date, instructions, stop_repeating))

void change_homework(const Context& context, AssignmentKey key, const HomeworkChange& change);
void withdraw_homework(const Context& context, AssignmentKey key);

struct HomeworkOrder : library::FileOrder {
    std::optional<CollectionId> collection;
    std::optional<UserId> pupil; // A coach names one if the homework is personal.
};
BOOST_DESCRIBE_STRUCT(HomeworkOrder, (library::FileOrder), (collection, pupil))

// It has no answers for a pupil who has still to finish.
library::Handout printable_homework(const Context& context, AssignmentKey key,
                                    const HomeworkOrder& order);

} // namespace tactix::classes
