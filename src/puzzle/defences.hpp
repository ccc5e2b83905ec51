#pragma once

#include "puzzle/notes.hpp"

// The opponent's other replies that an author has given, with their answers.
namespace tactix::puzzle {

// A line from the puzzle's start that leaves the solution by a move of the opponent, and ends on
// one of the solver.
using Defence = std::vector<chess::Move>;

inline constexpr std::size_t max_defences = 8;
// The solver's, from where it leaves the solution.
inline constexpr std::size_t max_defence_moves = 6;

// In the order in which they were written. One may branch off another, which then comes before it.
std::vector<Defence> defences_of(const Puzzle& puzzle, const Notes& notes);

// The index of the opponent's move by which a defence leaves the nearest of these lines. Nothing if
// the solver's own moves lead away from it, or it is one of them.
std::optional<std::size_t> branching_point(const Defence& defence,
                                           std::span<const std::vector<chess::Move>> lines);

// What is left of a defence after the opponent's move at `index`, as a puzzle by itself.
Puzzle puzzle_after(const Puzzle& puzzle, const Defence& defence, std::size_t index);

} // namespace tactix::puzzle
