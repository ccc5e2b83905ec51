#pragma once

#include "puzzle/puzzle.hpp"

namespace tactix::explanation {

// The reasons that bear on a puzzle, and on one mistake in it. Those that searches have proved are
// preferred to what the lines show by themselves.
struct Case {
    Case(const puzzle::Puzzle& puzzle, const std::optional<puzzle::Mistake>& mistake);

    // Whether the best move wins more than the mistake loses.
    [[nodiscard]] bool is_missed_chance() const;
    // Whether the mistake is punished by what was threatened anyway.
    [[nodiscard]] bool ignores_threat() const;

    chess::Position start;
    puzzle::Reason best;
    std::optional<puzzle::Reason> bad;
    std::optional<puzzle::Reason> threat;
};

} // namespace tactix::explanation
