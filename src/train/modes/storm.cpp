#include "train/runs.hpp"

// As many puzzles as three minutes allow. Correct moves in a row earn time, and a mistake costs it.
namespace tactix::train {
namespace {

constexpr std::int64_t storm_ms = 3 * minute_ms;
constexpr std::int64_t mistake_ms = 10'000;

std::int64_t bonus_ms(int combo) {
    if (combo == 5) return 3000;
    if (combo == 12) return 5000;
    if (combo == 20) return 7000;
    return combo >= 30 && combo % 10 == 0 ? 10'000 : 0;
}

Tally tally_storm(std::span<const store::Step> steps) {
    Tally tally;
    std::int64_t clock_ms = storm_ms;
    for (const store::Step& step : steps) {
        for (int hit = 1; hit <= hits_of(step); ++hit) clock_ms += bonus_ms(tally.combo + hit);
        clock_ms -= step.time_ms + (is_mistake(step) ? mistake_ms : 0);
        tally.count(step);
    }
    tally.clock_ms = std::max<std::int64_t>(clock_ms, 0);
    if (clock_ms <= 0) tally.ending = store::RunEnding::time;
    return tally;
}

constexpr RunRules storm_run{.length = 120, .one_colour = true, .tally = tally_storm};

} // namespace

extern const ModeRules storm_rules{
    .title = "Storm",
    .run = &storm_run,
    .scope = scope_of_run,
    .take = take_from_run,
    .overturned = forget_failure,
};

} // namespace tactix::train
