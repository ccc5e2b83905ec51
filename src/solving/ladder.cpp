#include "solving/ladder.hpp"

#include "store/selection.hpp"

#include <random>

namespace tactix::solving {
namespace {

// Where ratings are crowded into few bands, each band has to give more.
std::vector<PuzzleNumber> draw_rungs(store::Database& database, const store::Filter& filter,
                                     int length, store::BandSample sample) {
    std::vector<PuzzleNumber> drawn;
    for (std::size_t before = 0;; before = drawn.size(), sample.per_band *= 4) {
        drawn = store::sample_by_band(database, filter, sample);
        if (std::ssize(drawn) >= length || drawn.size() == before) break;
    }
    std::vector<PuzzleNumber> rungs(std::min<std::size_t>(length, drawn.size()));
    for (std::size_t at = 0; at < rungs.size(); ++at)
        rungs[at] = drawn[at * drawn.size() / rungs.size()];
    // The easiest puzzle is often alone at its rating, and would open every run.
    constexpr std::ptrdiff_t longest_opening = 8;
    std::shuffle(rungs.begin(), rungs.begin() + std::min(longest_opening, std::ssize(rungs) / 3),
                 std::mt19937_64(sample.seed));
    return rungs;
}

} // namespace

std::vector<PuzzleNumber> draw_ladder(store::Database& database, const store::Filter& filter,
                                      int length, bool one_colour, std::uint64_t seed) {
    const auto draw = [&](std::optional<chess::Color> solver) {
        return draw_rungs(database, filter, length,
                          {.per_band = 2, .solver = solver, .seed = seed / 2});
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
