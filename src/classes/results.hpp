#pragma once

#include "classes/homework.hpp"
#include "classes/homework_view.hpp"

// Who solved what in their homework, and what the next lesson should go over.
namespace tactix::classes {

// One cell of the grid.
struct MarkedTry {
    std::string puzzle;
    solving::Result result = solving::Result::solved;
    std::vector<chess::Move> moves;
    std::string line; // What was played, with the replies, in SAN.
    std::int64_t time_ms = 0;
    base::Flag late;
    base::Flag met_before;
};
BOOST_DESCRIBE_STRUCT(MarkedTry, (), (puzzle, result, moves, line, time_ms, late, met_before))

struct PupilResults : Person {
    std::int64_t solved = 0;
    // The ids of their puzzles, and the number that each has in the homework.
    std::vector<std::string> assigned;
    std::vector<int> numbers;
    std::vector<MarkedTry> puzzles; // those that they have tried
    std::vector<HomeworkDrill> drills;
};
BOOST_DESCRIBE_STRUCT(PupilResults, (Person), (solved, assigned, numbers, puzzles, drills))

struct CommonError {
    chess::Move move;
    std::string line; // From the puzzle's start to that move, in SAN.
    int pupils = 0;
};
BOOST_DESCRIBE_STRUCT(CommonError, (), (move, line, pupils))

struct PuzzleResults : PuzzleWithSolution {
    std::optional<int> number; // unless the homework is personal
    base::Flag retired;
    base::Flag withheld; // The coach has it at stake, so no move of it is shown.
    int tried = 0;
    int failed = 0;
    std::optional<CommonError> common_error;
};
BOOST_DESCRIBE_STRUCT(PuzzleResults, (PuzzleWithSolution),
                      (number, retired, withheld, tried, failed, common_error))

struct HomeworkResults {
    HomeworkView assignment;
    std::vector<PuzzleResults> puzzles; // In the order in which they were set.
    std::vector<PupilResults> pupils;   // Those who are in the class now.
};
BOOST_DESCRIBE_STRUCT(HomeworkResults, (), (assignment, puzzles, pupils))

HomeworkResults homework_results(const Context& context, AssignmentKey key);

// A row for each pupil and puzzle, for a person to read.
std::string to_csv(const HomeworkResults& results, const words::Locale& locale);

} // namespace tactix::classes
