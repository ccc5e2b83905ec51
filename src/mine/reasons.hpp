#pragma once

#include "mine/searcher.hpp"
#include "puzzle/puzzle.hpp"

namespace tactix::mine {

// The reasons for a puzzle, and against these mistakes in it, each checked by short searches. They
// depend on the arguments alone.
puzzle::Reasons find_reasons(const puzzle::Puzzle& puzzle,
                             std::span<const puzzle::Mistake> mistakes, Searcher& searcher);

} // namespace tactix::mine
