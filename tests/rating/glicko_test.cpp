#include "rating/blitz.hpp"

#include <gtest/gtest.h>

#include <array>
#include <random>

namespace tactix::rating {
namespace {

using namespace std::chrono_literals;

TEST(Glicko, GivesGlickmansWorkedExample) {
    const std::array games{Game{{1400, 30}, 1}, Game{{1550, 100}, 0}, Game{{1700, 300}, 0}};
    const Rating after = update({1500, 200}, games);
    EXPECT_NEAR(after.value, 1464.106, 0.0005);
    EXPECT_NEAR(after.rd, 151.399, 0.0005);
}

TEST(Blitz, ParIsTenSecondsAndFiveForEachFurtherMove) {
    EXPECT_EQ(par_time(1), 10s);
    EXPECT_EQ(par_time(4), 25s);
}

TEST(Blitz, ASlowSolveScoresLessButNeverBelowAQuarter) {
    EXPECT_EQ(solve_score(0s, 10s), 1);
    EXPECT_EQ(solve_score(10s, 10s), 1);
    EXPECT_DOUBLE_EQ(solve_score(20s, 10s), 0.625);
    EXPECT_GT(solve_score(1h, 10s), 0.25);
}

TEST(Blitz, AbsenceGrowsTheRdUpTo350) {
    EXPECT_NEAR(after_absence({1700, 50}, 100 * 24h).rd, 137.419, 0.001);
    EXPECT_EQ(after_absence({1700, 50}, 1000 * 24h).rd, 350);
    EXPECT_EQ(after_absence({1700, 50}, -24h).rd, 50);
}

TEST(Blitz, AUsersRdStopsAt20) {
    EXPECT_EQ(after_attempt({.user = {1500, 20}, .puzzle = {1500, 50}}, 1).user.rd, 20);
}

TEST(Blitz, NoRatingFallsBelow100) {
    EXPECT_EQ(after_attempt({.user = {120, 350}, .puzzle = {120, 50}}, 0).user.value, 100);
    EXPECT_EQ(after_attempt({.user = {120, 50}, .puzzle = {120, 350}}, 1).puzzle.value, 100);
}

TEST(Blitz, ABetterScoreHelpsTheUserAndCostsThePuzzle) {
    std::mt19937 random(1);
    std::uniform_real_distribution<> value(400, 3000);
    std::uniform_real_distribution<> rd(21, 350);
    for (int round = 0; round < 1000; ++round) {
        const Pairing before{.user = {value(random), rd(random)},
                             .puzzle = {value(random), rd(random)}};
        const Pairing won = after_attempt(before, 1);
        const Pairing lost = after_attempt(before, 0);
        ASSERT_GT(won.user.value, before.user.value);
        ASSERT_LT(lost.user.value, before.user.value);
        ASSERT_LT(won.puzzle.value, before.puzzle.value);
        ASSERT_GT(lost.puzzle.value, before.puzzle.value);
        ASSERT_LT(won.user.rd, before.user.rd);
    }
}

} // namespace
} // namespace tactix::rating
