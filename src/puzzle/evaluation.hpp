#pragma once

#include "chess/move.hpp"
#include "chess/score.hpp"

namespace tactix::puzzle {

// What one search made of one move, from the side of its player.
struct Evaluation {
    std::int64_t nodes = 0;
    chess::Score score;
    // The same, unless the solution's later turns show much more than the search saw.
    chess::Score hope;
    // The best play after the move, the opponent's answer first; empty if it ends the game.
    std::vector<chess::Move> line;
};

} // namespace tactix::puzzle
