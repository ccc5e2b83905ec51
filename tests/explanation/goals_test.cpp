#include "explanation/explanation.hpp"
#include "explanation/hint.hpp"
#include "puzzle/difficulty.hpp"
#include "puzzle/draws.hpp"
#include "puzzle/themes.hpp"
#include "support/training_puzzles.hpp"
#include "support/words.hpp"

#include <gtest/gtest.h>

namespace tactix::explanation {
namespace {

using namespace puzzle;

// An exercise with no move before it.
Puzzle exercise_of(std::string_view fen, std::string_view solution, std::string_view mistake) {
    Puzzle made{.before = test::position_of(fen).after_pass(),
                .solution = decode_solution(solution).value(),
                .goal = Goal::avoid,
                .mistake = decode_mistake(mistake)};
    EXPECT_EQ(find_fault(made), std::nullopt);
    return made;
}

TEST(Goals, ALineThatDrawsHolds) {
    const Puzzle stalemate =
        test::puzzle_of("", "8/8/6k1/5R2/5KP1/5P2/5r2/8 w - - 17 66", "g5", "f2f3>f4f3(g6f5)");
    const Puzzle offer =
        test::puzzle_of("", "5Q2/kp6/p7/P7/2p1p3/6q1/8/7K b - - 0 1", "Qe3", "f8f2");
    const Puzzle perpetual = test::puzzle_of("", "6k1/6p1/8/7Q/8/8/rq6/7K b - - 0 1", "Qc2",
                                             "h5e8>g8h7(e8h5>h7g8(h5e8))");
    const Puzzle bare = test::puzzle_of("", "8/8/8/8/3k4/4p3/8/3K3B b - - 0 1", "e2+", "d1e2");
    EXPECT_EQ(perpetual.goal, Goal::hold);
    EXPECT_EQ(bare.goal, Goal::hold);
    EXPECT_EQ(text_of(explain(perpetual)), "You draw with 2.Qe8+, by perpetual check.");
    EXPECT_TRUE(find_themes(bare).contains(Theme::equality));
    // These two draw in ways that only their theme, or a search, can tell.
    for (Puzzle tagged : {stalemate, offer}) {
        tagged.themes.add(Theme::equality);
        EXPECT_EQ(goal_shown_by(tagged), Goal::hold);
    }
    EXPECT_EQ(test::sacrifice_puzzle("").goal, Goal::win);
    EXPECT_EQ(test::mate_puzzle("").goal, Goal::mate);
}

TEST(Mistakes, AreNotToldByWhatOnlySeemsToHappen) {
    const auto told = [](const char* fen, const char* solution, const char* mistake) {
        return in_english(text_of(explain(exercise_of(fen, solution, mistake))));
    };
    using testing::IsNotSubstring;
    // The queen is won back.
    EXPECT_PRED_FORMAT2(IsNotSubstring, "gives up your queen",
                        told("2r3k1/p6n/1r2pq1p/2p1B1p1/3nP3/2QP1N1P/PPP2PP1/2KR3R b - - 0 19",
                             "f6e7:100", "f6e5:-100.f3e5.d4e2.c1d2.e2c3.b2c3"));
    // Qxc6 only takes back.
    EXPECT_PRED_FORMAT2(IsNotSubstring, "takes your rook",
                        told("2r2rk1/5pp1/p1Rp1q1p/1p2pP2/4Q3/3P1R2/PP4PP/6K1 b - - 0 22",
                             "d6d5:470", "c8c6:157.e4c6.e5e4.d3e4.f6b2.c6a6.b2d4"));
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "your bishop on h4 is attacked too",
                        told("r3k1nr/p1p2ppp/2p5/8/6bb/2N2qP1/PPP4P/RK2QB1R b kq - 2 15",
                             "h4e7:375", "g8e7:88.f1e2.f3f5.g3h4.e8g8.h1g1"));
}

TEST(Mistakes, AreNotBlamedForALevelGameThatTheBestMoveGivesToo) {
    const auto told = [](const char* solution) {
        return in_english(text_of(explain(
            exercise_of("2r3k1/5ppp/8/8/8/7P/5PP1/R5K1 w - - 0 25", solution, "g1h1:-40.h7h6"))));
    };
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "25...h6, the game is level", told("g2g3:120"));
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "worse off than you need be", told("g2g3:40"));
}

TEST(Mistakes, AreToldByTheBiggestThingFirst) {
    const auto told = [](const char* fen, const char* solution, const char* mistake) {
        return in_english(text_of(explain(exercise_of(fen, solution, mistake))));
    };
    EXPECT_EQ(told("2q3k1/5ppp/8/8/8/7P/5PP1/R2R1BK1 w - - 0 25", "a1b1:300", "f1c4:-50.c8c4.g1h2"),
              "25.Bc4 loses a piece. Nothing defends your bishop on c4, so 25...Qxc4 simply takes "
              "it. 25.Rab1 keeps your winning position.");
    EXPECT_EQ(told("r5k1/5ppp/8/8/8/8/5PPP/2R3K1 w - - 0 1", "h2h3:0", "c1c7:#-2.a8a1"),
              "1.Rc7 gives up your rook's guard of a1, and allows mate in 2. 2...Rxc1# is a "
              "back-rank mate, as your king has no way off its first rank. 1.h3 is better, as your "
              "rook then still guards a1.");
    EXPECT_EQ(told("1r2k3/5ppp/8/3N4/8/8/PP3PPP/6K1 b - - 0 1", "b8b7:300",
                   "b8a8:-400.d5c7.e8d7.c7a8.d7c6.a2a4"),
              "1...Ra8 loses a rook. 2.Nc7+ forks your king and your rook on a8. 1...Rb7 puts the "
              "rook on a safe square instead, and keeps your winning position.");
    EXPECT_EQ(
        told("6k1/5ppp/8/3n4/8/7P/5PP1/3R2K1 w - - 0 1", "d1d5:600.g8f8.g1h2", "g1h2:100.d5e7"),
        "You could have won a piece. Nothing defends the knight on d5, so 1.Rxd5 simply takes it. "
        "1.Kh2 lets that chance go.");
    EXPECT_EQ(told("7k/8/5K2/8/8/8/8/6Q1 w - - 0 1", "g1g7:#1", "g1g6:0"),
              "You had mate in 1. 1.Qg7# is mate, as the king on f6 protects the queen and the "
              "king has no square. 1.Qg6 leads only to a draw, by stalemate.");
    EXPECT_EQ(
        told("r3k1r1/1b3p2/p6p/1p2Np1Q/5P2/2Pp2P1/7P/4qRK1 b q - 3 30", "g8g3:#2", "e1e3:300.f1f2"),
        "You had mate in 2, by the rook sacrifice 30...Rxg3+. 31...Qxg3# is mate, as the bishop on "
        "b7 keeps the king from h1. 30...Qe3+ misses that mate.");
}

TEST(Mistakes, AThreatThatWasIgnoredComesFirstAndTheBestMoveAnswersIt) {
    Puzzle exercise =
        exercise_of("r3k2r/pp3ppp/2np1n2/2b1p1B1/2B1P3/2N4q/PPP2P1N/R2Q1RK1 w kq - 0 12",
                    "g5e3:-50", "a2a3:-500");
    exercise.reasons =
        decode_reasons("allows material a2a3 h3g3 g1h1 g3g5;threat material 0000 h3g3 g1h1 g3g5",
                       exercise.start())
            .value();
    const Explanation reasons = explain(exercise);
    EXPECT_EQ(text_of(reasons),
              "Black was threatening to win a piece with 12...Qg3+, and 12.a3 does not stop that. "
              "Your pawn on f2 is pinned, so 12...Qg3+ forks your king and your bishop on g5. "
              "12.Be3 breaks the pin on which the threat rests.");
    EXPECT_EQ(reasons.at(1).material, -3);
    EXPECT_EQ(reasons.at(1).motifs, (std::vector{Theme::fork, Theme::pin}));
    EXPECT_EQ(chess::to_uci(reasons.at(1).arrows), "c5g1 g3g1 g3g5");
    EXPECT_EQ(reasons.at(1).arrows_at, 2);
    const Pointer hint = first_hint(exercise, {});
    EXPECT_EQ(hint.text, "Black is threatening to win your bishop on g5.");
    EXPECT_EQ(hint.square.name(), "g5");
}

TEST(Mistakes, WhitesThreatHasTheNumberOfItsOwnMove) {
    Puzzle exercise = exercise_of("4r1k1/p5p1/2Q1p2p/P7/8/8/1r3qPP/3RR2K b - - 3 34", "e8f8:12",
                                  "e6e5:-505.c6e8.g8h7.e8c6.f2e1.d1e1.b2f2");
    exercise.reasons = decode_reasons("threat material 0000 c6e8 g8h7", exercise.start()).value();
    // The queen that the engine then throws away is not what the move loses.
    EXPECT_EQ(text_of(explain(exercise)),
              "White was threatening to win a rook with 35.Qxe8+, and 34...e5 does not stop that. "
              "Nothing defends your rook on e8, so 35.Qxe8+ simply takes it. 34...Rf8 takes your "
              "rook out of the danger.");
}

TEST(Mistakes, ClaimNoMoreThanTheBoardShows) {
    struct Claim {
        const char* fen;
        const char* solution;
        const char* mistake;
        const char* said;
        const char* unsaid;
    };
    const std::vector<Claim> claims{
        // Both moves take the rook.
        {"r5k1/6p1/1p1q1pNp/p1pp3P/3n1PP1/3P4/PPPQ4/2K1r2R w - - 0 21", "d2e1:21.d6d7.e1d1",
         "h1e1:-289.d4f3.d2e2.f3e1.e2e1.g8f7.e1e3", "The right way to take on e1 is with the queen",
         "chance"},
        // The pawn is a gambit.
        {"rnbqkbnr/ppp2ppp/4p3/3p4/2PP4/5N2/PP2PPPP/RNBQKB1R b KQkq - 1 3", "d5c4:0.b1c3.g8f6.a2a3",
         "g7g5:-150.c1g5.f8e7.g5f4", "3...g5 loses a pawn", "won a pawn"},
        // A missed win does not hide that the game is lost.
        {"4r2k/1pp2rp1/p6p/8/1P2b1K1/8/PP2R2Q/1R6 b - - 5 34", "e4f3:423.g4g3.e8e2.h2h4.f3e4",
         "e4f5:-393.g4g3.e8d8.h2h5", "you are losing", "chance"},
        // The rook behind the king is only traded.
        {"4rk2/p1pr1p2/2P2p1R/5P2/3bp1R1/3B4/2P3PP/7K b - - 0 31", "d7d6:-43",
         "e4d3:-584.h6h8.f8e7.h8e8.e7e8.c6d7.e8d7.g4d4.d7c6.d4d3.a7a5", "loses a rook", "skewer"},
        // The score shows no mate, so the line's mate rests on poor moves.
        {"8/8/8/4k3/8/8/R7/KR6 w - - 0 1", "b1b4:600.e5e6.a2a5.e6d6.b4b6.d6d7.a5a7.d7d8.b6b8",
         "b1e1:300.e5d4", "1.Rb4", "mate"},
        // A trade gains no time.
        {"rn2k2r/4ppb1/1q2b3/1p2N1PB/p2PpB2/P1P5/1P1K4/R2Q3R b kq - 0 19", "g7e5:-24.f4e5.h8g8",
         "b8c6:-203.h5f7.e6f7.h1h8.g7h8", "19...Bxe5 trades your bishop for the knight on e5",
         "gains time"},
        {"r4rk1/p2b1ppp/5b2/q7/1nQ5/5N1P/PPBB1PP1/R4RK1 b - - 4 24", "a8b8:-205",
         "f6e7:-511.c4e4.a5h5", "24...Be7 allows 25.Qe4, which threatens Qxh7#", "After"},
        {"rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2", "b8c6:-38",
         "f8c5:-157.f3e5.b8c6.e5c6.d7c6.c2c3", "2...Nc6 defends your pawn on e5", "rules out"},
        {"8/8/p7/1P6/8/8/8/K6k w - - 0 1", "b5b6:500", "a1b1:0.h1g2", "1.b6 makes a passed pawn",
         "advances"}};
    for (const auto& [fen, solution, mistake, said, unsaid] : claims) {
        const std::string text = in_english(text_of(explain(exercise_of(fen, solution, mistake))));
        EXPECT_NE(text.find(said), std::string::npos) << text;
        EXPECT_EQ(text.find(unsaid), std::string::npos) << text;
    }
}

TEST(Mistakes, TheHintForAQuietMovePointsAtItsSquare) {
    const Pointer hint = first_hint(exercise_of(chess::initial_fen, "e2e4:30", "g2g4:-90"), {});
    EXPECT_EQ(hint.square.name(), "e4");
}

TEST(Mistakes, MaterialThatTheBestMoveLosesTooIsNoReason) {
    const Puzzle exercise = exercise_of("r3k3/2N2ppp/8/8/8/8/5PPP/6K1 b - - 0 1",
                                        "e8d7:-200.c7a8.d7c6.g1f1", "e8e7:-400.c7a8.e7d6.g1f1");
    EXPECT_FALSE(has_concrete_reason(exercise, *exercise.mistake));
}

TEST(Reasons, ThatTheirLinesDoNotBearOutAreNotRead) {
    const chess::Position start;
    EXPECT_TRUE(decode_reasons("allows mate f2f3 e7e5 g2g4 d8h4", start));
    for (const char* const text :
         {"achieves mate f2f3 e7e5 g2g4 d8h4", "allows material e2e4 e7e5", "allows position e2e5",
          "threat position 0000", "threat position e2e4", "allows", "allows fun e2e4"})
        EXPECT_FALSE(decode_reasons(text, start)) << text;
}

TEST(Goals, APuzzleNeedsNoPreviousMoveEvenInCheck) {
    std::mt19937 random(3);
    int in_check = 0;
    for (int round = 0; round < 150; ++round) {
        chess::Position start;
        for (const chess::Move move : test::random_game(random, 60)) {
            start.play(move);
            if (start.in_check()) break;
        }
        if (start.legal_moves().size() < 2 || start.en_passant()) continue;
        in_check += start.in_check() ? 1 : 0;
        const chess::MoveList moves = start.legal_moves();
        const Puzzle made =
            exercise_of(start.fen(), moves[0].uci() + ":0", moves[1].uci() + ":-300");
        EXPECT_EQ(made.start(), start);
        EXPECT_EQ(read_before_null_move(made.before.fen()), made.before);
        EXPECT_TRUE(find_themes(made).contains(Theme::one_move));
        EXPECT_GE(estimate_rating(made), 400);
        EXPECT_NE(text_of(explain(made)), "");
    }
    EXPECT_GT(in_check, 20);
}

} // namespace
} // namespace tactix::explanation
