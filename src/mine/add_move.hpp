#pragma once

#include "mine/searcher.hpp"
#include "mine/settings.hpp"
#include "puzzle/puzzle.hpp"

namespace tactix::mine {

// The puzzle's solution with one more accepted move, and a follow-up of its own where a fair one
// exists. `line` leads through the tree and ends on that move, which is known to be good. Nothing
// if the turn would accept too many moves to be a puzzle, or a mate cannot be played to its end.
std::optional<puzzle::Turn> with_move_accepted(const puzzle::Puzzle& puzzle,
                                               std::span<const chess::Move> line,
                                               Searcher& searcher, std::int64_t nodes,
                                               const Settings& mined_with);

} // namespace tactix::mine
