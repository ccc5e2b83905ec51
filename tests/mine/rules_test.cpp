#include "mine/rules.hpp"
#include "support/chess.hpp"

#include <gtest/gtest.h>

namespace tactix::mine {
namespace {

using chess::Score;

Exchange exchange_of(std::string_view fen, std::string_view plies) {
    const chess::Position position = test::position_of(fen);
    const std::vector<chess::Move> moves = test::line_of(position, plies);
    return {position, moves.at(0), moves.at(1), moves.at(2)};
}

TEST(Rules, MovesWithinHalfAPawnAreAccepted) {
    EXPECT_TRUE(is_accepted(pawns(2.5), pawns(3), 6));
    EXPECT_FALSE(is_accepted(pawns(2.49), pawns(3), 6));
}

TEST(Rules, ALongerMateIsNotAccepted) {
    EXPECT_TRUE(is_accepted(Score::mate_in(3), Score::mate_in(3), 6));
    EXPECT_FALSE(is_accepted(Score::mate_in(4), Score::mate_in(3), 6));
    EXPECT_FALSE(is_accepted(pawns(30), Score::mate_in(9), 6));
}

TEST(Rules, AcceptedMovesPartWhenALaterTurnShowsOneToBeClearlyBetter) {
    const auto turn_where_the_first_rises_to = [](double later) {
        puzzle::Turn turn{{{.score = pawns(4)}, {.score = pawns(3.8)}}};
        turn.branches[0].reply = chess::Move();
        turn.branches[0].next.branches = {{.score = pawns(later)}};
        return turn;
    };
    EXPECT_FALSE(have_parted(turn_where_the_first_rises_to(4.7)));
    EXPECT_TRUE(have_parted(turn_where_the_first_rises_to(5.2)));
}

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
    EXPECT_TRUE(quiet(position, "Bg3", pawns(3)));
    EXPECT_FALSE(quiet(position, "Bxh6", pawns(3)));
    EXPECT_FALSE(quiet(position, "Re1+", pawns(3)));
    EXPECT_FALSE(quiet(position, "Bg3", Score::mate_in(5)));
    EXPECT_FALSE(quiet(position, "Rd6", pawns(3)));
}

TEST(Rules, OfferingAnotherPieceIsPadding) {
    const char* const fen = "3qk3/1p6/8/8/8/1Q6/8/6K1 w - - 0 1";
    EXPECT_TRUE(is_padding(exchange_of(fen, "Qxb7 Qc8 Qxc8+")));
    EXPECT_FALSE(is_padding(exchange_of("r3k3/8/8/3N4/8/8/8/6K1 w - - 0 1", "Nc7+ Kd7 Nxa8")));
}

TEST(Rules, ThrowingAwayAPieceThatWasNotLostIsADesperado) {
    EXPECT_TRUE(is_desperado(
        exchange_of("6k1/2q2ppp/8/8/4n3/2N5/1Q3PPP/4R1K1 w - - 0 1", "Rxe4 Qxc3 Qxc3")));
    // Here the rook attacks the queen, which may as well take something.
    EXPECT_FALSE(is_desperado(
        exchange_of("6k1/4qppp/8/8/4n3/N4P2/1Q4PP/4R1K1 w - - 0 1", "Rxe4 Qxa3 Qxa3")));
    EXPECT_FALSE(is_desperado(
        exchange_of("6k1/2r2ppp/8/8/4n3/2R5/1Q3PPP/4R1K1 w - - 0 1", "Rxe4 Rxc3 Qxc3")));
}

TEST(Rules, TakingAPieceAndTakingBackIsOneMove) {
    const char* const fen = "3r2k1/5ppp/8/3q4/8/8/3R1PPP/3R2K1 w - - 0 1";
    EXPECT_TRUE(is_bare_grab(exchange_of(fen, "Rxd5 Rxd5 Rxd5"), true));
    EXPECT_FALSE(is_bare_grab(exchange_of(fen, "Rd4 Qa5 Rxd8+"), true));
}

TEST(Rules, AQuietMoveAfterAGrabCountsOnlyIfNoOtherWins) {
    const Exchange plies = exchange_of("r5k1/5ppp/8/8/8/4n3/4K3/2B2R2 w - - 0 1", "Bxe3 h6 Rf3");
    EXPECT_TRUE(is_bare_grab(plies, false));
    EXPECT_FALSE(is_bare_grab(plies, true));
}

} // namespace
} // namespace tactix::mine
