#include "train/runs.hpp"

// Ever harder puzzles with no clock, until the first mistake. One may be skipped.
namespace tactix::train {
namespace {

Tally tally_streak(std::span<const store::Step> steps) {
    Tally tally{.skips_left = 1};
    for (const store::Step& step : steps) tally.count(step);
    if (tally.mistakes > 0) tally.ending = store::RunEnding::mistake;
    return tally;
}

constexpr RunRules streak_run{.length = 100, .one_colour = false, .tally = tally_streak};

} // namespace

extern const ModeRules streak_rules{
    .title = "Streak",
    .run = &streak_run,
    .scope = scope_of_run,
    .take = take_from_run,
    .overturned = forget_failure,
};

} // namespace tactix::train
