#pragma once

#include "judge/trial.hpp"

// Making a puzzle of a coach's position, which need hold no tactic. Where it has no win, any move
// that spoils nothing will do.
namespace tactix::lessons {

// `line` begins with the best move.
puzzle::Puzzle solved_by(puzzle::Puzzle asked, chess::Score score,
                         std::span<const chess::Move> line);

// With three men, for which no search is needed. Unless a mate is to be counted, every move that
// keeps the result is accepted.
std::optional<puzzle::Puzzle> solved_exactly(const puzzle::Puzzle& asked);

} // namespace tactix::lessons
