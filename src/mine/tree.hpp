#pragma once

#include "mine/inquest.hpp"
#include "puzzle/puzzle.hpp"

namespace tactix::mine {

using Solved = tl::expected<puzzle::Turn, Rejection>;

// Each grows the solution of a first turn. Its `before` may decide whether there is a solution, but
// never which: that depends on the position alone.

// Cheaply, and only as far as a puzzle must go.
Solved sketch_tree(const Question& first_turn, Inquest& inquest);
Solved prove_tree(const Question& first_turn, Inquest& inquest);

// One more accepted move of a turn, with its follow-up where there is a fair one. Nothing if it
// mates, but cannot be played to the end.
std::optional<puzzle::Branch> prove_branch(const Question& turn, const uci::Line& line,
                                           Inquest& inquest);

} // namespace tactix::mine
