#pragma once

#include "puzzle/puzzle.hpp"
#include "words/message.hpp"

namespace tactix::explanation {

// The first hint at a turn: what is threatened or loose, without the move.
struct Pointer {
    chess::Square square; // where to look
    words::Message text;
};

// `played` leads from the puzzle's start, through its tree, to the turn.
Pointer first_hint(const puzzle::Puzzle& puzzle, std::span<const chess::Move> played);

} // namespace tactix::explanation
