#pragma once

#include "mine/searcher.hpp"
#include "mine/settings.hpp"
#include "puzzle/puzzle.hpp"

namespace tactix::mine {

// The solution of a short mate that the move passes over, played out to its end. However won the
// game is, and however many moves mate, a player should see that.
std::optional<puzzle::Turn> missed_mate(const chess::Position& position, chess::Move played,
                                        Settings settings, Searcher& searcher);

} // namespace tactix::mine
