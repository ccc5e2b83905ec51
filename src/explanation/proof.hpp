#pragma once

#include "puzzle/line.hpp"

// What a line of best play proves.
namespace tactix::explanation {

// The first move may be the null move.
std::vector<puzzle::Ply> plies_of(const chess::Position& start, std::span<const chess::Move> moves);

// Where the man that a side takes at the greatest profit stands before the first of these plies.
std::optional<chess::Square> greatest_prize(std::span<const puzzle::Ply> plies,
                                            chess::Color winner);

// Whether a side that is not in check puts a piece that it could keep where it is taken for less.
bool throws_away(const puzzle::Ply& ply, const puzzle::Ply& answer);

// In material, for the side that gains by the reason. A mate is more.
bool wins_more_than_a_pawn(const puzzle::Reason& reason, const chess::Position& start);

// Somebody who has a mate or a piece to find is not thinking of defence. A lesser win often lies in
// meeting a threat, as after an unsound sacrifice. `best` is the reason of the solution.
bool may_be_defence(const puzzle::Puzzle& puzzle, const puzzle::Reason& best);

// Cuts the line where it has shown the most: at a mate, at a draw, or where material has been won
// and nothing is left to take back. `score` is the solver's. The first `at_least` plies stay.
puzzle::Reason reason_from_line(const chess::Position& start, puzzle::ReasonKind kind,
                                std::vector<chess::Move> line, std::optional<chess::Score> score,
                                std::size_t at_least = 1);

// The same for a solution's main line, and for a bad move with its refutation.
puzzle::Reason reason_from_solution(const puzzle::Puzzle& puzzle);
puzzle::Reason reason_from_mistake(const chess::Position& start, const puzzle::Mistake& mistake);

} // namespace tactix::explanation
