#include "mine/rules.hpp"
#include "support/chess.hpp"

#include <gtest/gtest.h>

namespace tactix::mine {
namespace {

using chess::Score;

TEST(Rules, ASacrificeForcesAndLosesMaterial) {
    const auto position = test::position_of("3qk3/5p2/8/8/2B5/8/8/3RK3 w - - 0 1");
    EXPECT_TRUE(is_sacrifice(position, test::move_of(position, "Bxf7+")));
    EXPECT_FALSE(is_sacrifice(position, test::move_of(position, "Rxd8+")));
    EXPECT_FALSE(is_sacrifice(position, test::move_of(position, "Be6")));
}

TEST(Rules, EachOfFourThingsKeepsAMoveFromBeingQuiet) {
    const auto position = test::position_of("r3k3/5p2/2n4p/8/5B2/8/PP6/1K1R4 w - - 0 1");
    const auto quiet = [&](const chess::Position& from, const char* move, Score score) {
        return is_quiet(from, test::move_of(from, move), score);
    };
    EXPECT_TRUE(quiet(position, "Bg3", Score::pawns(3)));
    EXPECT_FALSE(quiet(position, "Bxh6", Score::pawns(3)));
    EXPECT_FALSE(quiet(position, "Re1+", Score::pawns(3)));
    EXPECT_FALSE(quiet(position, "Bg3", Score::mate_in(5)));
    EXPECT_FALSE(quiet(position, "Rd6", Score::pawns(3)));
}

} // namespace
} // namespace tactix::mine
