#include "mine/dullness.hpp"
#include "support/chess.hpp"

#include <gtest/gtest.h>

namespace tactix::mine {
namespace {

ThreePlies plies_of(std::string_view fen, std::string_view plies) {
    const chess::Position position = test::position_of(fen);
    const std::vector<chess::Move> moves = test::line_of(position, plies);
    return {position, moves.at(0), moves.at(1), moves.at(2)};
}

TEST(Dullness, OfferingAnotherPieceIsPadding) {
    const char* const fen = "3qk3/1p6/8/8/8/1Q6/8/6K1 w - - 0 1";
    EXPECT_TRUE(is_padding(plies_of(fen, "Qxb7 Qc8 Qxc8+")));
    EXPECT_FALSE(is_padding(plies_of("r3k3/8/8/3N4/8/8/8/6K1 w - - 0 1", "Nc7+ Kd7 Nxa8")));
}

TEST(Dullness, TakingAPieceAndTakingBackIsOneMove) {
    const char* const fen = "3r2k1/5ppp/8/3q4/8/8/3R1PPP/3R2K1 w - - 0 1";
    EXPECT_TRUE(is_bare_grab(plies_of(fen, "Rxd5 Rxd5 Rxd5"), true));
    EXPECT_FALSE(is_bare_grab(plies_of(fen, "Rd4 Qa5 Rxd8+"), true));
}

TEST(Dullness, ACounterblowAfterAGrabIsWorthAnswering) {
    const char* const fen = "r5k1/5pp1/7p/8/4n3/2N3P1/5P1P/R3R1K1 w - - 0 1";
    EXPECT_FALSE(is_bare_grab(plies_of(fen, "Nxe4 Rxa1 Rxa1"), false));
    const ThreePlies check =
        plies_of("3r2k1/5pp1/7p/8/4n3/2N5/4KPPP/3R4 w - - 0 1", "Nxe4 Rd2+ Rxd2");
    EXPECT_FALSE(is_bare_grab(check, true));
    EXPECT_TRUE(is_bare_grab(check, false));
}

TEST(Dullness, AQuietMoveAfterAGrabCountsOnlyIfNoOtherWins) {
    const ThreePlies plies = plies_of("r5k1/5ppp/8/8/8/4n3/4K3/2B2R2 w - - 0 1", "Bxe3 h6 Rf3");
    EXPECT_TRUE(is_bare_grab(plies, false));
    EXPECT_FALSE(is_bare_grab(plies, true));
}

TEST(Dullness, TakingBackOrMovingAnAttackedPieceAwayIsNoSave) {
    const auto is_plain = [](std::string_view plies) {
        const auto before = test::position_of("r3k3/1b3ppp/2p5/1p1N4/8/2P2N2/5PPP/4K2R b - - 0 1");
        const std::vector<chess::Move> moves = test::line_of(before, plies);
        return is_plain_defence(before, moves.at(0), moves.at(1));
    };
    EXPECT_TRUE(is_plain("h6 Ne3"));
    EXPECT_TRUE(is_plain("Ra1+ Ke2"));
    EXPECT_FALSE(is_plain("h6 Nf6+"));
    EXPECT_FALSE(is_plain("h6 Nd4"));

    const auto before = test::position_of("4k3/8/2p5/3p4/4P3/5P2/8/4K3 b - - 0 1");
    const std::vector<chess::Move> moves = test::line_of(before, "dxe4 fxe4");
    EXPECT_TRUE(is_plain_defence(before, moves[0], moves[1]));
}

} // namespace
} // namespace tactix::mine
