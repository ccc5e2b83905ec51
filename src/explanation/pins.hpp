#pragma once

#include "puzzle/line.hpp"

namespace tactix::explanation {

// How a move makes or uses a pin, to the king or to a lesser piece; empty if it does neither.
std::string use_of_pin(const puzzle::LineStep& step);

} // namespace tactix::explanation
