#include "solving/runs.hpp"

// As many puzzles as three minutes allow. Correct moves in a row earn time, and a mistake costs it.
namespace tactix::solving {
namespace {

constexpr std::int64_t storm_ms = 3 * minute_ms;
constexpr std::int64_t mistake_ms = 10'000;

std::int64_t bonus_ms(int combo) {
    if (combo == 5) return 3000;
    if (combo == 12) return 5000;
    if (combo == 20) return 7000;
    return combo >= 30 && combo % 10 == 0 ? 10'000 : 0;
}

Tally tally_storm(std::span<const RunEntry> entries) {
    Tally tally;
    std::int64_t clock_ms = storm_ms;
    for (const RunEntry& entry : entries) {
        for (int hit = 1; hit <= entry.correct_moves(); ++hit)
            clock_ms += bonus_ms(tally.combo + hit);
        clock_ms -= entry.time_ms + (entry.is_mistake() ? mistake_ms : 0);
        tally.count(entry);
    }
    tally.clock_ms = std::max<std::int64_t>(clock_ms, 0);
    auto& [last, next] = tally.bonus_combos.emplace(std::array{tally.combo, tally.combo + 1});
    while (last > 0 && bonus_ms(last) == 0) --last;
    while (bonus_ms(next) == 0) ++next;
    if (clock_ms <= 0) tally.ending = RunEnding::time;
    return tally;
}

constexpr RunRules storm_run{.length = 120, .one_colour = true, .tally = tally_storm};
const Mode storm = Mode::add(mode_of_runs("storm", storm_run));

} // namespace
} // namespace tactix::solving
