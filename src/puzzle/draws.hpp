#pragma once

#include "puzzle/puzzle.hpp"

namespace tactix::puzzle {

// A sentence on how the main line draws: it comes to stalemate, bare kings or a repetition, or
// offers a piece that cannot be taken without one of those. Empty if it does not draw.
std::string how_it_draws(const Puzzle& puzzle);

// The goal of a solution that came without one: from its line, or the theme `equality`.
Goal goal_shown_by(const Puzzle& puzzle);

} // namespace tactix::puzzle
