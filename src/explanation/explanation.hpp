#pragma once

#include "puzzle/puzzle.hpp"

namespace tactix::explanation {

// A few sentences on the puzzle, as its goal has it: what the mistake allowed, how the solution
// works, and why a tempting move does not.
std::string explain(const puzzle::Puzzle& puzzle);

// Up to three sentences on why the solution works, from the main line.
std::string explain_solution(const puzzle::Puzzle& puzzle);

// What a mistake in the puzzle's first position cost: "Bc4 leaves the bishop to the queen."
std::string explain_mistake(const puzzle::Puzzle& puzzle, const puzzle::Mistake& mistake);

// What the best move does instead, where it need be no tactic.
std::string explain_better_move(const puzzle::Puzzle& puzzle);

// The mistake from the other side: its refutation as a puzzle. Nothing if it ended the game.
std::optional<puzzle::Puzzle> punishment_of(const chess::Position& position,
                                            const puzzle::Mistake& mistake);

} // namespace tactix::explanation
