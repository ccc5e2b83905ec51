#include "judge/play_on.hpp"

#include "support/chess.hpp"

#include <gtest/gtest.h>

namespace tactix::judge {
namespace {

using chess::Score;

// White has a queen more.
PlayOnGame after_moves(std::string_view moves, bool to_mate = false) {
    const chess::Position start = test::position_of("7k/8/5K2/8/8/8/8/6Q1 w - - 0 1");
    PlayOnGame game(start, chess::Color::white, to_mate);
    for (const chess::Move move : test::line_of(start, moves)) game.play(move);
    return game;
}

TEST(PlayOn, TheRulesOfChessOverrideTheEnginesScore) {
    EXPECT_EQ(after_moves("Qg7#").result(Score()).finish, Finish::mate);
    const PlayOnResult stalemate = after_moves("Qg6").result(Score::pawns(9));
    EXPECT_EQ(stalemate.finish, Finish::stalemate);
    EXPECT_EQ(stalemate.score, Score());
    EXPECT_EQ(after_moves("Qg8+ Kxg8").result(Score::pawns(9)).finish, Finish::no_material);
}

TEST(PlayOn, AWinSlipsBelowAPawnAndIsPlainAfterThreeMoves) {
    EXPECT_EQ(after_moves("Qf1 Kh7").result(Score::pawns(0.99)).finish, Finish::slipped);
    EXPECT_EQ(after_moves("Qf1 Kh7").result(Score::pawns(1)).finish, std::nullopt);
    EXPECT_EQ(after_moves("Qf1 Kh7 Qe1 Kh8").result(Score::pawns(9)).finish, std::nullopt);
    const std::string_view three = "Qf1 Kh7 Qe1 Kh8 Qd1 Kh7";
    EXPECT_EQ(after_moves(three).result(Score::pawns(7)).finish, Finish::plain);
    EXPECT_EQ(after_moves(three).result(Score::pawns(6.99)).finish, std::nullopt);
    EXPECT_EQ(after_moves(three, true).result(Score::pawns(9)).finish, std::nullopt);
}

TEST(PlayOn, TheDefenderTakesARepetition) {
    EXPECT_EQ(after_moves("Qf1 Kh7 Qg1").drawing_reply(), std::nullopt);
    EXPECT_EQ(after_moves("Qf1 Kh7 Qg1 Kh8 Qf1 Kh7 Qg1").drawing_reply()->uci(), "h7h8");
}

TEST(PlayOn, TheCostliestMoveNeedNotBeTheLast) {
    const auto known = [](const chess::Position&) { return std::optional(Score::pawns(1.2)); };
    const auto worst =
        after_moves("Qf1 Kh7 Qe1 Kh8").costliest_move(Score::pawns(9), Score::pawns(0.5), known);
    ASSERT_TRUE(worst);
    EXPECT_EQ(worst->ply, 0U);
    EXPECT_EQ(worst->after, Score::pawns(1.2));
}

} // namespace
} // namespace tactix::judge
