#include "chess/exchange.hpp"
#include "support/chess.hpp"

#include <gtest/gtest.h>

namespace tactix::chess {
namespace {

using test::move_of;
using test::position_of;

std::uint64_t perft(const Position& position, int depth) {
    const MoveList moves = position.legal_moves();
    if (depth == 1) return moves.size();
    std::uint64_t leaves = 0;
    for (const Move move : moves) leaves += perft(position.after(move), depth - 1);
    return leaves;
}

TEST(Perft, MatchesThePublishedCountsOfTheStandardPositions) {
    EXPECT_EQ(perft(Position(), 5), 4'865'609U);
    EXPECT_EQ(
        perft(position_of("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -"), 4),
        4'085'603U);
    EXPECT_EQ(perft(position_of("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -"), 5), 674'624U);
    EXPECT_EQ(perft(position_of("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -"), 4),
              422'333U);
    EXPECT_EQ(perft(position_of("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8"), 4),
              2'103'487U);
    EXPECT_EQ(
        perft(position_of("r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - -"),
              4),
        3'894'594U);
}

TEST(IsLegal, AgreesWithTheGeneratorOnEveryPairOfSquares) {
    std::mt19937 random(1);
    for (int game = 0; game < 4; ++game) {
        Position position = position_of(initial_fen);
        for (const Move played : test::random_game(random, 150)) {
            std::size_t legal = 0;
            for (const Square from : Squares(position.occupied())) {
                for (const Square to : Squares(~Bitboard{0})) {
                    legal += position.is_legal(Move(from, to)) ? 1 : 0;
                    legal += position.is_legal(Move(from, to, PieceType::rook)) ? 4 : 0;
                }
            }
            ASSERT_EQ(legal, position.legal_moves().size()) << position.fen();
            position.play(played);
        }
    }
}

int gain_of(std::string_view fen, std::string_view move) {
    const Position position = position_of(fen);
    return exchange_gain(position, move_of(position, move));
}

TEST(Exchange, CountsBatteriesPinsAndPromotions) {
    EXPECT_EQ(gain_of("4k3/8/8/3p4/8/8/8/3RK3 w", "Rxd5"), 1);
    EXPECT_EQ(gain_of("4k3/8/4p3/3p4/8/8/8/3RK3 w", "Rxd5"), -4);
    EXPECT_EQ(gain_of("3rk3/8/8/3p4/8/8/3R4/3RK3 w", "Rxd5"), 1);
    EXPECT_EQ(gain_of("4k3/8/4p3/3p4/8/8/8/3RR1K1 w", "Rxd5"), 1);
    EXPECT_EQ(gain_of("r3k3/1P6/8/8/8/8/8/4K3 w", "bxa8=Q"), 13);
}

TEST(Exchange, AKingTakesNothingThatIsGuarded) {
    const Move king_takes = Move::from_uci("e4d5").value();
    EXPECT_LT(exchange_gain(position_of("4k3/8/2p5/3n4/4K3/8/8/8 w"), king_takes), 0);
    EXPECT_EQ(exchange_gain(position_of("4k3/8/8/3n4/4K3/8/8/8 w"), king_takes), 3);
}

TEST(Exchange, AnEvenTradeWinsNothing) {
    EXPECT_FALSE(has_winning_capture(position_of("4k3/8/4p3/3n4/8/2N5/8/4K3 w")));
    EXPECT_TRUE(has_winning_capture(position_of("4k3/8/4p3/3r4/8/2N5/8/4K3 w")));
}

} // namespace
} // namespace tactix::chess
