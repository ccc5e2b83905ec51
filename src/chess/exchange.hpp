#pragma once

#include "chess/position.hpp"

namespace tactix::chess {

// Static exchange: the material, in pawns, that a legal move wins when both sides go on taking on
// its square, cheapest piece first, for as long as it pays. Only legal captures count, so a pinned
// piece defends nothing.
int exchange_gain(const Position& position, Move move);

// Whether the side to move has a capture that wins material by static exchange.
bool has_winning_capture(const Position& position);

// Whether this man of the side to move has a move that loses nothing by static exchange.
bool has_safe_move(const Position& position, Square man);

// A side's material less its opponent's, in pawns.
int material_lead(const Position& position, Color side);

} // namespace tactix::chess
