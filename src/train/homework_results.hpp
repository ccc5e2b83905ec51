#pragma once

#include "train/homework.hpp"

// Who solved what, and what the next lesson should go over.
namespace tactix::train {

// One cell of the grid.
struct Marked {
    store::Exercise exercise;
    std::string line; // What was played, with the replies, in SAN.
};

struct PupilResults {
    store::Member pupil;
    Completion completion;
    std::vector<Marked> exercises;
};

struct CommonError {
    chess::Move move;
    std::string line; // From the puzzle's start to that move, in SAN.
    int pupils = 0;
};

struct PuzzleResults {
    puzzle::Puzzle puzzle;
    int number = 0;
    bool retired = false;
    bool withheld = false; // The coach has it at stake, so no move of it is shown.
    int tried = 0;
    int failed = 0;
    std::optional<CommonError> common_error;
};

struct HomeworkResults {
    HomeworkSummary summary;
    std::vector<PuzzleResults> puzzles; // In the order in which they were set.
    std::vector<PupilResults> pupils;   // Those who are in the class now.
};

HomeworkResults homework_results(const Context& context, AssignmentKey key);

} // namespace tactix::train
