#include "chess/notation.hpp"
#include "chess/score.hpp"
#include "support/chess.hpp"
#include "support/words.hpp"

#include <gtest/gtest.h>

namespace tactix::chess {
namespace {

using test::position_of;

TEST(RoundTrip, FenSanAndUciSurviveRandomGames) {
    std::mt19937 random(2);
    for (int game = 0; game < 30; ++game) {
        Position position;
        for (const Move played : test::random_game(random, 200)) {
            ASSERT_EQ(position_of(position.fen()), position) << position.fen();
            for (const Move move : position.legal_moves()) {
                ASSERT_EQ(parse_san(position, to_san(position, move)).value(), move);
                ASSERT_EQ(parse_san(position, move.uci()).value(), move);
                ASSERT_EQ(parse_uci(position, move.uci()).value(), move);
            }
            position.play(played);
        }
    }
}

TEST(Fen, DropsRightsThatThePlacementRulesOut) {
    EXPECT_EQ(position_of("r3k3/8/8/8/8/8/8/3RK2R w KQkq e6").fen(),
              "r3k3/8/8/8/8/8/8/3RK2R w Kq - 0 1");
    EXPECT_EQ(position_of("4k3/8/8/KPp4r/8/8/8/8 w - c6 0 9").en_passant(), std::nullopt);
    EXPECT_EQ(position_of("4k3/8/8/KPp5/8/8/8/8 w - c6 0 9").en_passant(), Square::parse("c6"));
}

TEST(Fen, CountersStopWhereTheyCanStillBeRead) {
    const Position position = position_of("4k3/8/8/8/8/8/8/4K3 b - - 1000000 1000000");
    EXPECT_EQ(position.after(*Move::from_uci("e8e7")).fen(),
              "8/4k3/8/8/8/8/8/4K3 w - - 1000000 1000000");
}

TEST(Fen, RefusesWhatWouldCrashAnEngine) {
    const std::pair<const char*, const char*> cases[] = {
        {"", "8 ranks"},
        {"4k3/8/8/8/8/8/8/4K3/8 w", "8 ranks"},
        {"4k4/8/8/8/8/8/8/4K3 w", "8 ranks"},
        {"4k3/8/8/8/8/8/8/4X3 w", "no piece"},
        {"4k3/8/8/8/8/8/8/4K3", "side to move"},
        {"8/8/8/8/8/8/8/4K3 w", "one king"},
        {"P3k3/8/8/8/8/8/8/4K3 w", "last rank"},
        {"4k3/8/8/8/8/8/8/4RK2 w", "not to move"},
        {"4k3/8/8/8/8/P7/PPPPPPPP/4K3 w", "eight pawns"},
        {"4k3/8/8/r3K2r/8/8/8/8 w", "checks"},
        {"4k3/8/8/8/8/8/8/4K3 w HAha", "Chess960"},
        {"4k3/8/8/8/8/8/8/4K3 w - - 0 1000001", "counters"},
        {"4k3/8/8/8/8/8/8/4K3 w - - 0 1\nquit", "six fields"}};
    for (const auto& [fen, cause] : cases) {
        const auto position = Position::from_fen(fen);
        ASSERT_FALSE(position) << fen;
        EXPECT_NE(in_english(position.error()).find(cause), std::string::npos) << position.error();
    }
}

std::string reading_of(std::string_view text) {
    const Position position = position_of("r3k3/1P6/8/3p4/4P3/5N2/8/RN2K2R w KQ");
    const auto move = parse_san(position, text);
    return move ? to_san(position, *move) : in_english(move.error().describe(text));
}

TEST(San, ReadsLooseForms) {
    for (const char* text : {"exd5", "ed5", "e4xd5", "e4:d5", "Pxd5", "exd5!?"}) {
        EXPECT_EQ(reading_of(text), "exd5") << text;
    }
    for (const char* text : {"bxa8=Q+", "ba8Q", "bxa8(Q)", "b7a8q"}) {
        EXPECT_EQ(reading_of(text), "bxa8=Q+") << text;
    }
    for (const char* text : {"O-O", "0-0", "OO", "e1g1", "Ke1-g1"}) {
        EXPECT_EQ(reading_of(text), "O-O") << text;
    }
    EXPECT_EQ(reading_of("Nb1-c3"), "Nc3");
}

TEST(San, NeverGuesses) {
    EXPECT_EQ(reading_of("Nd2"), "Nd2 is ambiguous (b1 or f3)");
    EXPECT_EQ(reading_of("b8"), "b8 does not say what the pawn becomes");
    for (const char* text : {"d5", "b8=K", "Bb1c3", "O-O-O", "e5=Q", "Kg1"}) {
        EXPECT_EQ(reading_of(text), text + std::string(" is illegal")) << text;
    }
    for (const char* text : {"", "+", "Sf3", "e9", "N", "Q)", "O"}) {
        EXPECT_EQ(reading_of(text), text + std::string(" is not a move")) << text;
    }
}

TEST(San, NumbersALineThatStartsWithBlack) {
    const Position position = Position().after(*Move::from_uci("f2f3"));
    EXPECT_EQ(to_numbered_san(position, test::line_of(position, "e5 g4 Qh4")), "1...e5 2.g4 Qh4#");
}

TEST(Score, OrdersAndPrintsAsPlayersDo) {
    const Score rising[] = {Score::mate_in(-1),     Score::mate_in(-5), Score::centipawns(-25),
                            Score::centipawns(900), Score::mate_in(5),  Score::mate_in(1)};
    EXPECT_TRUE(std::ranges::is_sorted(rising));
    for (const Score score : rising) EXPECT_EQ(Score::parse(score.text()), score);
    EXPECT_EQ(Score::centipawns(-25).text(), "-0.25");
    EXPECT_EQ(-Score::mate_in(3), Score::mate_in(-3));
    EXPECT_NEAR(Score::centipawns(150).chances(), 0.2693, 1e-4);
    EXPECT_EQ(Score::parse("nan"), std::nullopt);
}

} // namespace
} // namespace tactix::chess
