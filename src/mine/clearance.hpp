#pragma once

#include "chess/position.hpp"
#include "chess/score.hpp"

namespace tactix::mine {

// How far the best rejected move lies beyond the half-pawn line, in units of how far a deeper
// search tends to move such scores. At 0 it is on the line.
double clearance(const chess::Position& position, chess::Score best, chess::Score rival);

} // namespace tactix::mine
