#pragma once

#include "chess/position.hpp"
#include "chess/score.hpp"

// Perfect play with three men or fewer, which needs no engine. Each ending is solved backwards from
// its mates when it is first asked about. The fifty-move rule is left to the caller.
namespace tactix::judge {

inline bool has_exact_score(const chess::Position& position) {
    return chess::count(position.occupied()) <= 3;
}

// For the side to move: the shortest mate against the best defence, or 0 for a draw. Nothing for a
// position with more men.
std::optional<chess::Score> exact_score(const chess::Position& position);

// For a position that has an exact score: best play up to the mate, or one move that keeps the
// draw.
std::vector<chess::Move> exact_line(chess::Position position);

} // namespace tactix::judge
