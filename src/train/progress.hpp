#pragma once

#include "puzzle/puzzle.hpp"

namespace tactix::train {

// Where a user's moves have led in a puzzle.
struct Progress {
    chess::Position position;
    const puzzle::Turn* turn = nullptr;     // what is asked now; it has no branches once solved
    std::vector<chess::Move> played;        // the correct moves and the replies to them
    int misses = 0;                         // moves that were not accepted, and taken back
    const puzzle::Branch* latest = nullptr; // of the last move, if that was accepted
};

// The result points into the puzzle.
Progress replay(const puzzle::Puzzle& puzzle, std::span<const chess::Move> moves);

// From the puzzle's start to a move that is played now.
std::vector<chess::Move> line_to(const Progress& progress, chess::Move move);

// The goal as the prompt has it. What is not announced passes for a win.
puzzle::Goal announced_goal(const puzzle::Puzzle& puzzle, bool goal_hidden);

// N, where the prompt has to say "mate in N" because a slower move may win too.
std::optional<int> announced_mate(const puzzle::Puzzle& puzzle);

} // namespace tactix::train
