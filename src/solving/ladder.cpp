#include "solving/ladder.hpp"

#include "store/draw.hpp"

#include <random>

namespace tactix::solving {
namespace {

std::vector<PuzzleNumber> draw_rungs(store::Database& database, const store::Filter& filter,
                                     int length, const store::DrawRules& rules) {
    std::vector<PuzzleNumber> rungs = store::Draw(database, filter, rules).evenly(length);
    // The easiest puzzle is often alone at its rating, and would open every run.
    constexpr std::ptrdiff_t longest_opening = 8;
    std::shuffle(rungs.begin(), rungs.begin() + std::min(longest_opening, std::ssize(rungs) / 3),
                 std::mt19937_64(rules.seed));
    return rungs;
}

} // namespace

std::vector<PuzzleNumber> draw_ladder(store::Database& database, const store::Filter& filter,
                                      int length, bool one_colour, std::uint64_t seed) {
    const auto draw = [&](std::optional<chess::Color> solver) {
        return draw_rungs(database, filter, length, {.seed = seed / 2, .solver = solver});
    };
    if (one_colour) {
        std::array colours{chess::Color::white, chess::Color::black};
        if (seed % 2 == 1) std::ranges::reverse(colours);
        for (const chess::Color colour : colours) {
            if (auto rungs = draw(colour); std::ssize(rungs) >= short_run) return rungs;
        }
    }
    return draw(std::nullopt);
}

} // namespace tactix::solving
