#pragma once

#include "puzzle/puzzle.hpp"

namespace tactix::puzzle {

// Stalemate, or too few men for either side to mate.
bool is_dead_draw(const chess::Position& position);

// The goal of a solution that came without one: from its line, or the theme `equality`.
Goal goal_shown_by(const Puzzle& puzzle);

} // namespace tactix::puzzle
