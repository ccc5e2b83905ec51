#pragma once

#include "judge/exercise.hpp"
#include "pgn/annotated.hpp"

namespace tactix::formats {

// What a file gives of an exercise, before exercises::interpret has decided who solves it and what
// the goal is.
struct Exercise {
    // The author's moves from the start. Empty where the draft has its solution already.
    std::vector<pgn::MoveNode> nodes;
    // It starts at a mark among the file's moves.
    bool marked = false;
    // The format leaves no doubt that the side to move solves.
    bool mover_solves = false;
    // The side that each clue names.
    std::vector<chess::Color> named;
    judge::Claim claim = judge::Claim::none;
    // The length of the mate that the file announces.
    std::optional<int> mate_in;
    std::vector<chess::Move> avoided;
    // Said of the solution's first move, whichever that turns out to be.
    std::string remark;
};

} // namespace tactix::formats
