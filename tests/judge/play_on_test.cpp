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

// Black is to hold.
PlayOnGame holding(std::string_view fen, std::string_view moves, bool to_mate = false) {
    const chess::Position start = test::position_of(fen);
    PlayOnGame game(start, chess::Color::black, to_mate, PlayOnGoal::hold);
    for (const chess::Move move : test::line_of(start, moves)) game.play(move);
    return game;
}

TEST(PlayOn, AGameIsHeldByAnyDrawOrAfterTenMoves) {
    EXPECT_EQ(holding("8/8/8/3k4/3P4/8/8/K7 b - - 0 1", "Kxd4").finish_by_rule(), Finish::held);
    EXPECT_EQ(holding("4k3/8/4P3/4K3/8/8/8/8 b - - 0 1", "Kd8 Kd6 Ke8 e7 Kf7").finish_by_rule(),
              std::nullopt);
    EXPECT_EQ(holding("4k3/4P3/3K4/8/8/8/8/8 w - - 0 1", "Ke6").finish_by_rule(), Finish::held);
    const std::string fen = chess::Position().after_pass().fen();
    const std::string nine = "a6 a3 b6 b3 c6 c3 d6 d3 e6 e3 f6 f3 g6 g3 h6 h3 a5 a4";
    EXPECT_EQ(holding(fen, nine).result(Score::pawns(-1.5)).finish, std::nullopt);
    EXPECT_EQ(holding(fen, nine + " h5 h4").result(Score::pawns(-1.5)).finish, Finish::held);
    EXPECT_EQ(holding(fen, nine + " h5 h4").result(Score::pawns(-1.51)).finish, Finish::slipped);
    EXPECT_EQ(holding(fen, nine + " h5 h4", true).result(Score()).finish, std::nullopt);
}

bool presses_with(const PlayOnGame& game, std::string_view move) {
    return std::ranges::count(game.pressing_replies(Score()), move, &chess::Move::uci) > 0;
}

TEST(PlayOn, TheAttackerOfADrawnEndingGoesForward) {
    const auto first_reply = [](std::string_view fen, std::string_view moves) {
        return holding(fen, moves).pressing_replies(Score()).at(0).uci();
    };
    const std::string_view philidor = "3k4/7R/8/3PK3/8/8/1r6/8 b - - 0 1";
    EXPECT_EQ(first_reply(philidor, "Rb6"), "d5d6");
    EXPECT_EQ(first_reply("8/3k4/8/3PK3/8/8/8/8 b - - 0 1", "Ke7"), "d5d6");
    EXPECT_TRUE(holding(philidor, "Rb6").pressing_replies(Score::pawns(-1)).empty())
        << "the search knows better where it sees an edge";
}

TEST(PlayOn, TheAttackerOfADrawnEndingKeepsTheGameAlive) {
    const PlayOnGame cornered = holding("7k/8/6KP/8/8/8/8/1B6 w - - 0 1", "");
    EXPECT_FALSE(cornered.pressing_replies(Score()).empty());
    EXPECT_FALSE(presses_with(cornered, "b1a2")) << "that stalemates";
    EXPECT_FALSE(presses_with(holding("8/2k5/1r5R/3PK3/8/8/8/8 w - - 0 1", ""), "h6b6"))
        << "that trades the rooks";
    EXPECT_FALSE(presses_with(holding("3n3k/2K5/1P6/8/8/8/8/8 w - - 0 1", ""), "b6b7"))
        << "the knight would give itself for the pawn";
    EXPECT_EQ(holding("4k3/4P3/3K4/8/8/8/8/8 w - - 0 1", "").pressing_replies(Score()).at(0).uci(),
              "d6e6")
        << "any other move gives the pawn away";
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
