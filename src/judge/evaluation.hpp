#pragma once

#include "chess/move.hpp"
#include "chess/score.hpp"

namespace tactix::judge {

// What one search made of one move, from the side of its player.
struct Evaluation {
    std::int64_t nodes = 0;
    chess::Score score;
    // The same, unless searches of the solution's later turns gave much more: then it is theirs.
    chess::Score optimistic_score;
    // The best play after the move, the opponent's answer first; empty if it ends the game.
    std::vector<chess::Move> line;
};

} // namespace tactix::judge
