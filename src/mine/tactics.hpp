#pragma once

#include "mine/scan.hpp"
#include "puzzle/puzzle.hpp"

namespace tactix::mine {

// Solves a candidate, first as a sketch and then as a proof. Returns the mate, win or save that
// starts with this turn, or why there is none.
tl::expected<puzzle::Puzzle, Rejection>
mine_candidate(const Candidate& candidate, const Question& first_turn, SearchContext& context);

} // namespace tactix::mine
