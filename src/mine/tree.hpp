#pragma once

#include "mine/search_context.hpp"
#include "puzzle/puzzle.hpp"

namespace tactix::mine {

using Solved = tl::expected<puzzle::Turn, Rejection>;

// Both grow the solution tree from a first turn. The question's `before` may decide whether there
// is a solution, but never which: that depends on the position alone.

// A sketch uses short searches, and goes only as far as a puzzle must. A proof is the real thing.
Solved sketch_tree(const Question& first_turn, SearchContext& context);
Solved prove_tree(const Question& first_turn, SearchContext& context);

// One more accepted move of a turn, with its follow-up where there is a fair one. Nothing if it
// mates, but cannot be played to the end.
std::optional<puzzle::Branch> prove_branch(const Question& turn, const uci::Line& line,
                                           SearchContext& context);

// Stores the best move that does not mate as fast. The prompt needs its score, as it says "mate in
// N" only if a slower move would win too.
void add_best_slower_move(const chess::Position& start, puzzle::Turn& mate, SearchContext& context);

} // namespace tactix::mine
