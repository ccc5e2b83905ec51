#include "rating/level.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tactix::rating {
namespace {

// Those who are set homework are mostly beginners and club players.
constexpr Rating any_pupil{1000, 600};
constexpr double chance_of_bad_guess = 0.2;
constexpr double error_of_bad_guess = 400;
constexpr double drift_in_a_week = 30;
// Even a new puzzle's rating is nearer to the truth than its RD of 350 says.
constexpr double most_puzzle_rd = 150;

double density(Rating bell, double level) {
    return std::exp(-std::pow((level - bell.value) / bell.rd, 2) / 2) / bell.rd;
}

} // namespace

Level Level::from_guess(Rating guess) {
    const Rating bad_guess{guess.value, std::max(guess.rd, error_of_bad_guess)};
    Level level;
    for (std::size_t at = 0; at < steps; ++at) {
        const double value = static_cast<double>(at) * step;
        level.chances_[at] =
            std::lerp(density(guess, value), density(bad_guess, value), chance_of_bad_guess);
    }
    level.normalise();
    return level;
}

Level Level::unknown() {
    return from_guess(any_pupil);
}

void Level::learn(Rating puzzle, bool solved) {
    puzzle.rd = std::min(puzzle.rd, most_puzzle_rd);
    for (std::size_t at = 0; at < steps; ++at) {
        const double expected = expected_score({static_cast<double>(at) * step}, puzzle);
        chances_[at] *= solved ? expected : 1 - expected;
    }
    normalise();
}

// Diffusion, in rounds that each move a small share to either neighbour.
void Level::let_days_pass(double days) {
    constexpr double longest_days = 730;
    constexpr double most_moved = 0.25;
    const double to_move =
        std::clamp(days, 0.0, longest_days) / 7 * std::pow(drift_in_a_week / step, 2) / 2;
    const int rounds = static_cast<int>(std::ceil(to_move / most_moved));
    for (int round = 0; round < rounds; ++round) {
        const auto before = chances_;
        for (std::size_t at = 0; at + 1 < steps; ++at) {
            const double flow = (before[at] - before[at + 1]) * to_move / rounds;
            chances_[at] -= flow;
            chances_[at + 1] += flow;
        }
    }
}

Rating Level::estimate() const {
    double mean = 0;
    double mean_square = 0;
    for (std::size_t at = 0; at < steps; ++at) {
        const double value = static_cast<double>(at) * step;
        mean += chances_[at] * value;
        mean_square += chances_[at] * value * value;
    }
    return {mean, std::sqrt(std::max(0.0, mean_square - (mean * mean)))};
}

std::vector<double> Level::ratings_to_ask(int count) const {
    // A little below the level, more than half are solved.
    constexpr double ease = 50;
    std::vector<double> ratings(count);
    for (int at = 0; at < count; ++at) ratings[at] = quantile((at + 0.5) / count) - ease;
    return ratings;
}

double Level::quantile(double share) const {
    std::size_t at = 0;
    for (; at + 1 < steps && share > chances_[at]; ++at) share -= chances_[at];
    return static_cast<double>(at) * step;
}

void Level::normalise() {
    const double total = std::reduce(chances_.begin(), chances_.end());
    for (double& chance : chances_) chance /= total;
}

} // namespace tactix::rating
