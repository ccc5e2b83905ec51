#pragma once

#include "puzzle/difficulty/forest.hpp"
#include "puzzle/puzzle.hpp"

namespace tactix::puzzle {

// The inputs of the rating model. `appeal` scores a move's features, in hundredths of a logit.
Features puzzle_features(const Puzzle& puzzle, const Forest& appeal);

} // namespace tactix::puzzle
