#pragma once

#include "chess/position.hpp"
#include "formats/canvas.hpp"

namespace tactix::formats {

// The board from the side to move. Its coordinates and the sign of who is to move stand outside
// the box, by up to 15 points.
void draw_diagram(Canvas& canvas, const chess::Position& position, Box board);

} // namespace tactix::formats
