#include "rating/level.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <iostream>
#include <random>

namespace tactix::rating {
namespace {

constexpr int pupils = 1000;

// Of pupils of 400 to 1800 who get 30 puzzles in weekly batches, as classes::deal_homework draws
// them from a library that begins at 500: the share whose level is then within 150 points.
template <typename FirstGuess>
double share_found(int batch, const FirstGuess& first_guess) {
    std::mt19937 random(1);
    const auto chance = [&] { return static_cast<double>(random()) / std::mt19937::max(); };
    int found = 0;
    for (int pupil = 0; pupil < pupils; ++pupil) {
        const double truth = 400 + (1400 * chance());
        Level level = first_guess(truth, chance());
        for (int done = 0; done < 30; done += batch) {
            for (const double wanted : level.ratings_to_ask(batch)) {
                const Rating puzzle{std::max(500.0, wanted), 80};
                level.learn(puzzle, chance() < expected_score({truth}, {puzzle.value, 0}));
            }
            level.let_days_pass(7);
        }
        found += std::abs(level.estimate().value - truth) <= 150 ? 1 : 0;
    }
    std::cout << found << " of " << pupils << " within 150, in batches of " << batch << '\n';
    return static_cast<double>(found) / pupils;
}

TEST(Level, IsFoundInThirtyPuzzles) {
    const auto no_guess = [](double, double) { return Level::unknown(); };
    EXPECT_GT(share_found(5, no_guess), 0.93);
    EXPECT_GT(share_found(10, no_guess), 0.92);
    EXPECT_GT(share_found(30, no_guess), 0.8);
}

TEST(Level, IsFoundSoonerFromAFairGuessAndStillFromABadOne) {
    EXPECT_GT(share_found(10,
                          [](double truth, double chance) {
                              return Level::from_guess({truth - 200 + (400 * chance), 150});
                          }),
              0.95);
    EXPECT_GT(share_found(10, [](double, double) { return Level::from_guess({1500, 150}); }), 0.8);
}

TEST(Level, StaysNearTheGuessAfterAFewEasySolves) {
    Level level = Level::from_guess({500, 150});
    for (int solved = 0; solved < 5; ++solved) level.learn({680, 80}, true);
    EXPECT_NEAR(level.estimate().value, 900, 120);
    EXPECT_LT(level.ratings_to_ask(4).back(), 1300);
}

TEST(Level, FadesWithoutMoving) {
    Level level = Level::from_guess({1500, 50});
    const Rating before = level.estimate();
    level.let_days_pass(365);
    EXPECT_NEAR(level.estimate().value, before.value, 5);
    EXPECT_GT(level.estimate().rd, before.rd + 50);
}

} // namespace
} // namespace tactix::rating
