#pragma once

#include "puzzle/puzzle.hpp"

namespace tactix::puzzle {

// A few sentences on the puzzle, as its goal has it: what the mistake allowed, how the solution
// works, and why a tempting move does not.
std::string explain(const Puzzle& puzzle);

// Up to three sentences on why the solution works, from the main line.
std::string explain_solution(const Puzzle& puzzle);

// What a mistake in the puzzle's first position cost: "Bc4 leaves the bishop to the queen."
std::string explain_mistake(const Puzzle& puzzle, const Mistake& mistake);

// What the best move does instead, where it need be no tactic.
std::string explain_better_move(const Puzzle& puzzle);

// The mistake from the other side: its refutation as a puzzle. Nothing if it ended the game.
std::optional<Puzzle> punishment_of(const chess::Position& position, const Mistake& mistake);

} // namespace tactix::puzzle
