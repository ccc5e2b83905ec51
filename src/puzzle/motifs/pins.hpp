#pragma once

#include "puzzle/line.hpp"

// Pins to any greater piece, not only to the king.
namespace tactix::puzzle {

struct Pin {
    chess::Square pinner;
    chess::Square pinned;
    chess::Square behind;
};

// Where a man shields something that is worth more than both itself and its attacker.
std::vector<Pin> pins_by(const chess::Position& board, chess::Color us);

// Whether the pinned man would otherwise take the moved piece, and cannot or does not with profit.
bool relies_on(const LineStep& step, const Pin& pin);
// Whether the move attacks the pinned man, and that wins something.
bool presses_on(const LineStep& step, const Pin& pin);

bool exploits_pin_to_queen(const LineStep& step);

} // namespace tactix::puzzle
