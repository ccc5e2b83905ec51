#pragma once

#include "puzzle/line.hpp"

namespace tactix::explanation {

// How the line's first ply, the mistake, made the rest possible: "left d5 unguarded". Empty where
// the board does not plainly show it.
std::string cause_of(const puzzle::Line& line);

} // namespace tactix::explanation
