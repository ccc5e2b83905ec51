#pragma once

#include "puzzle/puzzle.hpp"

namespace tactix::explanation {

// The reasons that bear on a puzzle, and on one mistake in it. Those that searches have proved are
// preferred to what the lines show by themselves.
struct Case {
    Case(const puzzle::Puzzle& puzzle, const std::optional<puzzle::Mistake>& mistake);

    // Whether the very move that was threatened punishes the mistake, and wins the same.
    [[nodiscard]] bool ignores_threat() const;

    chess::Position start;
    puzzle::Reason best;
    std::optional<puzzle::Reason> bad;
    std::optional<puzzle::Reason> threat;
    // Whether the main thing about the mistake is what it fails to win.
    bool is_missed_chance = false;
};

} // namespace tactix::explanation
