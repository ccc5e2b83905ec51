#pragma once

#include "mine/searcher.hpp"
#include "puzzle/puzzle.hpp"

namespace tactix::mine {

// How much a mate, win or save is worth solving, from 0 to puzzle::most_interest.
int interest_of(const puzzle::Puzzle& puzzle, Searcher& searcher);

} // namespace tactix::mine
