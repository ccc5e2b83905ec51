#pragma once

#include "puzzle/puzzle.hpp"

namespace tactix::puzzle {

// The rating that solvers would give the puzzle, from its position and solution alone.
double estimate_rating(const Puzzle& puzzle);

} // namespace tactix::puzzle
