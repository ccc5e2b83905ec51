#pragma once

#include "puzzle/line.hpp"

namespace tactix::puzzle {

// How the line's first ply, the mistake, made the rest possible: "left d5 unguarded". Empty where
// the board does not plainly show it.
std::string cause_of(const Line& line);

} // namespace tactix::puzzle
