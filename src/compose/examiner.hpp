#pragma once

#include "compose/reply.hpp"
#include "compose/sweep.hpp"

namespace tactix::compose {

// The goal of a pass through the boards on which `side` makes at least `threshold` attacks.
Goal goal_of_pass(const Problem& problem, Side side, int threshold);

// What one unit of a pass came to.
struct UnitResult {
    std::optional<Funnel> funnel; // nothing if it was stopped
    Composition best;             // without attacks if the unit has no board
    std::vector<Placement> equals;
};

// One thread's means to do units of a pass: it lists one side's placements and replies to each.
// Sweeps are written for White, so for Black it flips the colours back.
class Examiner {
public:
    Examiner(const Problem& problem, Side side, const Sweep& sweep, const std::stop_token& stop);

    UnitResult examine(std::size_t unit, const Listing& listing);

private:
    std::optional<Replier> replier_;
    Problem problem_;
    Side side_;
    const Sweep& sweep_;
    Sweep::Worker worker_;
};

} // namespace tactix::compose
