#include "explanation/explanation.hpp"
#include "puzzle/difficulty.hpp"
#include "puzzle/draws.hpp"
#include "puzzle/themes.hpp"
#include "support/training_puzzles.hpp"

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
    EXPECT_TRUE(explain(perpetual).ends_with("The position repeats: a draw."));
    EXPECT_TRUE(find_themes(bare).contains(Theme::equality));
    // These two draw in ways that only their theme, or a search, can tell.
    for (Puzzle tagged : {stalemate, offer}) {
        tagged.themes.add(Theme::equality);
        EXPECT_EQ(goal_shown_by(tagged), Goal::hold);
    }
    EXPECT_EQ(test::sacrifice_puzzle("").goal, Goal::win);
    EXPECT_EQ(test::mate_puzzle("").goal, Goal::mate);
}

TEST(Goals, AMistakeIsToldByWhatItCost) {
    const auto cost = [](const char* fen, const char* solution, const char* mistake) {
        const Puzzle exercise = exercise_of(fen, solution, mistake);
        return explain_mistake(exercise, *exercise.mistake);
    };
    EXPECT_EQ(cost("2q3k1/5ppp/8/8/8/7P/5PP1/R2R1BK1 w - - 0 25", "a1b1:300", "f1c4:-50.c8c4.g1h2"),
              "Bc4 leaves the bishop to the queen.");
    EXPECT_EQ(cost("r5k1/5ppp/8/8/8/8/5PPP/2R3K1 w - - 0 1", "h2h3:0", "c1c7:#-2.a8a1.c7c1.a1c1"),
              "Rc7 allows mate in 2, starting with Ra1+.");
    EXPECT_EQ(cost("1r2k3/5ppp/8/3N4/8/8/PP3PPP/6K1 b - - 0 1", "b8b2:300",
                   "b8a8:-400.d5c7.e8d7.c7a8.d7c6.a2a4"),
              "Ra8 loses a rook: Nc7+ forks the king and the rook, and Nxa8 takes the rook.");
    EXPECT_EQ(
        cost("6k1/5ppp/8/3n4/8/7P/5PP1/3R2K1 w - - 0 1", "d1d5:600.g8f8.g1h2", "g1h2:100.d5e7"),
        "Kh2 misses the chance to win a piece.");
    EXPECT_EQ(cost("7k/8/5K2/8/8/8/8/6Q1 w - - 0 1", "g1g7:#1", "g1g6:0"), "Qg6 gives stalemate.");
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
        EXPECT_NE(explain(made), "");
    }
    EXPECT_GT(in_check, 20);
}

} // namespace
} // namespace tactix::explanation
