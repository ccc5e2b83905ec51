#pragma once

#include "puzzle/puzzle.hpp"

namespace tactix::judge {

// Where a user's moves have led in a puzzle.
struct Progress {
    chess::Position position;
    const puzzle::Turn* turn = nullptr; // what is asked now; it has no branches once solved
    std::vector<chess::Move> played;    // the correct moves and the replies to them
    int misses = 0;                     // moves that were not accepted, and taken back
    const puzzle::Branch* accepted_branch = nullptr; // of the last move, if that was accepted
};

// Plays an attempt's moves through the solution. The result points into the puzzle.
Progress replay(const puzzle::Puzzle& puzzle, std::span<const chess::Move> moves);

// The line from the puzzle's start that ends on a move which is played now.
std::vector<chess::Move> line_to(const Progress& progress, chess::Move move);

} // namespace tactix::judge
