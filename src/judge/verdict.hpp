#pragma once

#include "judge/mistake.hpp"
#include "puzzle/puzzle.hpp"

// What a solver is told about a move, as docs/verdicts.md has it.
namespace tactix::judge {

// A `good` move is not what the puzzle asks for, but does not spoil its goal.
enum class Verdict { correct, good, wrong };

std::string_view name(Verdict verdict);

// Within half a pawn of the best move, or a mate as fast as one that fits in the moves left.
bool is_as_good(chess::Score tried, chess::Score best, int moves_left = longest_counted_mate);

// The verdict on a move that scores `tried`, where the solution scores `best`.
Verdict verdict_for(puzzle::Goal goal, chess::Score tried, chess::Score best);

// The verdict on a legal move by the puzzle's stored scores, or nothing where only an engine can
// tell good from wrong.
std::optional<Verdict> stored_verdict(const puzzle::Puzzle& puzzle, const puzzle::Turn& turn,
                                      chess::Move move);

// The verdict of a server that has no engine. A retired puzzle is one that is known to be flawed.
Verdict verdict_without_engine(const puzzle::Puzzle& puzzle, const puzzle::Turn& turn,
                               chess::Move move, bool retired);

// Whether the stored scores leave room for a move that is not accepted to be winning as well.
bool may_win_too(const puzzle::Turn& turn, chess::Move move);

// Whether a move of this score fails the puzzle only by being slower than its solution.
bool is_slower_win(puzzle::Goal goal, chess::Score tried);

} // namespace tactix::judge
