#pragma once

#include "puzzle/puzzle.hpp"

namespace tactix::puzzle {

// A sentence or two on why the solution works, from the puzzle's themes and main line.
std::string explain(const Puzzle& puzzle);

} // namespace tactix::puzzle
