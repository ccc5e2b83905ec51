#include "entries.hpp"
#include "pgn/notation.hpp"
#include "support/chess.hpp"

#include <gtest/gtest.h>

namespace tactix::pgn {
namespace {

using test::outline;

TEST(Notation, OneGameInManyHands) {
    for (const char* text : {
             "1.e4 e5 2.Nf3 Nc6 3.Bb5 Nf6 4.0-0 Nxe4",
             "e4 e5 Nf3 Nc6 Bb5 Nf6 OO Ne4",
             "1 e4, e5, 2 Nf3, Nc6, 3 Bb5 Nf6 4 o-o N:e4.",
             "1. e4 1... e5 2. Nf3 2. ... Nc6 3. Bb5 3…Nf6 4. O–O 4 ... N×e4",
             "1. e4! e5?! 2. Nf3$1 $14 Nc6 +- 3. Bb5+/- Nf6 N 4. O-O⩲ ± ∞ = Nxe4 !? -/+",
             "1. e2-e4 e7-e5 2. Ng1-f3 Nb8c6 3. Bf1–b5 g8f6 4. e1g1 Nf6xe4",
             "1. e4 e5 2. ♘f3 ♞c6 3. ♗b5 ♘f6 4. O-O ♞\uFE0Exe4",
             "1. e4 e5 2. \244f3 \244c6 3. \245b5 Nf6 4. 00 Nxe4",
             "1.\u00A0e4\u00A0e5 2. Nf3\u202FNc6\t3. Bb5 Nf6 4. O-O Nxe4\x1A",
             "1. Pe4 Pe5 2. Nf3 Nc6 3. Bb5 Nf6 4. O-O Nxe4",
             "1. e4 e5 2. Sf3 Sc6 3. Lb5 Sf6 4. 0-0 Se4:",
             "1. e4 e5 2. Pf3 Pc6 3. Lb5 Pf6 4. O-O Pxe4",
             "1. e4 e5 2. Cf3 Cc6 3. Fb5 Cf6 4. O-O Cxe4",
             "1. e4 e5 2. Cf3 Cc6 3. Ab5 Cf6 4. O-O Cxe4",
         }) {
        EXPECT_EQ(outline(text), "1.e4 e5 2.Nf3 Nc6 3.Bb5 Nf6 4.O-O Nxe4") << text;
    }
}

TEST(Notation, PromotionsAndEnPassant) {
    const std::string start = "[FEN \"7k/P7/8/3pP3/8/8/8/K7 w - d6\"] ";
    for (const char* move : {"a8=Q+", "a8Q", "a8(Q)+", "a8/Q", "a7a8q", "a8=D", "a8(D)", "a8♕"}) {
        EXPECT_EQ(outline(start + move), "1.a8=Q+") << move;
    }
    for (const char* move : {"exd6 e.p.", "exd6e.p.", "exd6ep", "ed6", "exd6 (e.p.)"}) {
        EXPECT_EQ(outline(start + move), "1.exd6") << move;
    }
    EXPECT_EQ(outline(start + "a8=P"), "1.a8=N");
    EXPECT_EQ(outline(start + "a8"), "!1 1.a8 does not say what the pawn becomes");
}

TEST(Notation, RandomGamesReadBackInEveryLanguage) {
    std::mt19937 random(2);
    for (int round = 0; round < 40; ++round) {
        const auto moves = test::random_game(random, 200);
        for (const Language& language : std::span(languages).first(5)) {
            std::string text = chess::to_numbered_san({}, moves);
            for (char& c : text) {
                const std::size_t piece = english.letters.find(c);
                if (piece != std::string_view::npos) c = language.letters[piece];
            }
            const auto game = read_game(text);
            ASSERT_TRUE(game) << game.error() << text;
            EXPECT_EQ(game->moves, moves) << text;
        }
    }
}

TEST(Notation, RIsTheKingOnlyOnEvidence) {
    const std::string both_fit = "[FEN \"7k/8/8/8/8/8/8/R1K5 w\"] 1. Rb1 *\n";
    const std::string french = "1. Cf3 *\n";
    EXPECT_EQ(outline("1. e4 e5 2. Re2 Cf6"), "1.e4 e5 2.Ke2 Nf6");
    EXPECT_EQ(outline("1. e4 e5 2. Re2"), "!1 2.Re2 is illegal");
    EXPECT_EQ(outline(french + "1. e4 e5 2. Re2"), "1.Nf3 | 1.e4 e5 2.Ke2");
    EXPECT_EQ(outline(both_fit), "1.Rb1");
    EXPECT_EQ(outline(french + both_fit),
              "1.Nf3 | !2 1.Rb1 is one move in English, and another in French");
    EXPECT_EQ(outline(french + "1. Nf3 *\n" + both_fit), "1.Nf3 | 1.Nf3 | 1.Rb1");
}

TEST(Notation, NeverGuesses) {
    EXPECT_EQ(outline("1. e4 e5 2. Pf3"), "1.e4 e5 2.Nf3");
    EXPECT_EQ(outline("1. Pf3 Pf6"),
              "!1 1.Pf3 is one move in Dutch, and another in English with P for pawns");
    EXPECT_EQ(outline("1. Nf3 Nf6 2. Sc3"), "!1 2.Sc3 is not a move");
    EXPECT_EQ(outline("1. Sf3 Sf6 2. Lc4"), "!1 2.Lc4 is illegal (read as German)");
    EXPECT_EQ(outline("1. e4 Жf6"), "!1 1...Жf6 is not a move");
    EXPECT_EQ(outline("1. e4 ⌓f6"), "!1 1...⌓f6 is not a move");
    EXPECT_EQ(outline("1. e4 N f6"), "!1 N f6 may be a novelty sign or a knight's move");
    EXPECT_EQ(outline("1. e4 -- 2. d4"), "!1 its main line has a null move (--)");
    EXPECT_EQ(outline("[White \"A\"] 1. 5254 5755"), "!1 1.5254 is not a move");
    EXPECT_EQ(outline("24. Nf3 Nf6"), "!1 it starts after move 1, and has no FEN tag");
}

TEST(Notation, RussianLettersAreReadAndNotMixedWithOthers) {
    const std::string english = outline("1. e4 e5 2. Nf3 Nc6 3. Bc4 Qe7 4. O-O Kd8 5. Nxe5 Rb8");
    ASSERT_FALSE(english.starts_with('!')) << english;
    EXPECT_EQ(outline("1. е4 e5 2. Кf3 Кс6 3. Сc4 Фе7 4. О-О Крd8 5. Кхe5 Лb8"), english);
    // This C is Latin, and would be a French knight.
    EXPECT_TRUE(outline("1. e4 Кf6 2. Ce2").starts_with('!'));
}

TEST(Notation, Chess960IsNamedWhereverItShows) {
    const std::string cause = "Chess960, which is not supported";
    EXPECT_TRUE(outline("[FEN \"6k1/8/8/8/8/8/8/1K4R1 b K\"] Kh8 O-O").ends_with(cause));
    EXPECT_TRUE(outline("[FEN \"6k1/8/8/8/8/8/8/1K3R2 w F\"] *").ends_with(cause));
    EXPECT_EQ(outline("[Variant \"Chess960\"] e4"), "!1 unsupported variant Chess960");
    EXPECT_EQ(outline("[Variant \"From Position\"] e4"), "1.e4");
}

} // namespace
} // namespace tactix::pgn
