#pragma once

#include "puzzle/puzzle.hpp"

namespace tactix::explanation {

// The wrong first move that looks best: a capture that seems to win something, or the solution's
// second move played too soon.
struct Temptation {
    chess::Move move;
    // The answer to it, where that plainly mates or wins material. Otherwise it takes an engine.
    std::optional<chess::Move> answer;
};

std::optional<Temptation> temptation_in(const puzzle::Puzzle& puzzle);

} // namespace tactix::explanation
