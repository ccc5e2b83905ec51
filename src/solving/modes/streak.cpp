#include "solving/runs.hpp"

// Ever harder puzzles with no clock, until the first mistake. One may be skipped.
namespace tactix::solving {
namespace {

Tally tally_streak(std::span<const RunEntry> entries) {
    Tally tally{.skips_left = 1};
    for (const RunEntry& entry : entries) tally.count(entry);
    if (tally.mistakes > 0) tally.ending = RunEnding::mistake;
    return tally;
}

constexpr RunRules streak_run{.length = 100, .one_colour = false, .tally = tally_streak};
const Mode streak = Mode::add(mode_of_runs("streak", streak_run));

} // namespace
} // namespace tactix::solving
