#pragma once

#include "puzzle/line.hpp"

namespace tactix::puzzle {

// How a move makes or uses a pin, to the king or to a lesser piece; empty if it does neither.
std::string use_of_pin(const Step& step);

} // namespace tactix::puzzle
