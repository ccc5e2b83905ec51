#pragma once

#include "puzzle/line.hpp"

namespace tactix::puzzle {

// What a line's captures come to, less a piece that the mistake took: "the queen for a rook". Empty
// where that is under two pawns, is not settled yet, or is plain from a single capture.
std::string winnings(const Line& line);

} // namespace tactix::puzzle
