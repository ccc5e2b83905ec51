#pragma once

#include "puzzle/puzzle.hpp"

namespace tactix::puzzle {

// Stalemate, or too few men for either side to mate.
bool is_dead_draw(const chess::Position& position);

// Whether a line, which is not empty, comes to a dead draw, or offers a piece that cannot be taken
// without one.
bool ends_in_dead_draw(const chess::Position& start, std::span<const chess::Move> line);
bool ends_in_repeated_position(chess::Position position, std::span<const chess::Move> line);

// The goal of a solution that came without one: from its line, or the theme `equality`.
Goal goal_shown_by(const Puzzle& puzzle);

} // namespace tactix::puzzle
