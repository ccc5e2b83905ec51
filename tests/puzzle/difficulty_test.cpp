#include "puzzle/difficulty.hpp"

#include "embedded/difficulty_models.hpp"
#include "examples.hpp"
#include "feature_names.hpp"
#include "puzzle/difficulty/move_features.hpp"
#include "puzzle/difficulty/puzzle_features.hpp"
#include "puzzle/lookahead.hpp"
#include "support/chess.hpp"

#include <gtest/gtest.h>

namespace tactix::puzzle {
namespace {

Puzzle lone_fork() {
    return test::puzzle_from_line("r3k3/7p/8/3N4/8/8/6P1/1K6 b", "h6 Nc7+ Kd7 Nxa8");
}

TEST(Forest, SumsTheLeavesThatTheFeaturesReach) {
    const Forest forest = Forest::parse("a.x a.y\n0:3 1:-1 10 20 30\n-5\n").value();
    const auto predict = [&](int x, int y) {
        return forest.predict({{"a", "x", x}, {"a", "y", y}});
    };
    EXPECT_EQ(predict(3, -1), 5);
    EXPECT_EQ(predict(3, 0), 15);
    EXPECT_EQ(predict(4, -1), 25);
}

TEST(Forest, RefusesATreeThatIsMalformed) {
    for (const std::string tree :
         {"0:3 1", "0:3 1 2 3", "2:3 1 2", "0:x 1 2", "-1:3 1 2", "1.5", ""}) {
        const auto forest = Forest::parse("a.x a.y\n7\n" + tree + "\n");
        ASSERT_FALSE(forest) << tree;
        EXPECT_EQ(forest.error(), "line 3 of the model is not a tree");
    }
}

TEST(Lookahead, SeesMoreTheDeeperItLooks) {
    const chess::Position fork = lone_fork().start();
    EXPECT_EQ(Lookahead(10'000).value(fork, 0), -2);
    EXPECT_EQ(Lookahead(10'000).value(fork, 1), 3);
    EXPECT_EQ(Lookahead(0).value(fork, 1), -2);
    EXPECT_EQ(Lookahead(10'000).value(test::position_of("6k1/5ppp/8/8/8/8/8/K2R4 w"), 1),
              Lookahead::mate);
}

// Fails when a feature is added, removed or renamed without training again.
TEST(Difficulty, ModelsTakeTheFeaturesThatTheCodeComputes) {
    const auto files = embedded::difficulty_models();
    const Forest appeal = Forest::parse(files[0].data).value();
    const auto names_in = [](std::string_view model) { return model.substr(0, model.find('\n')); };
    ASSERT_TRUE(Forest::parse(files[1].data));
    const Line line(lone_fork());
    const TurnFacts facts(line.steps()[0]);
    Features move;
    add_move_features(move, "move", facts, facts.moves[0]);
    EXPECT_EQ(names_of(move), names_in(files[0].data));
    for (const Puzzle& puzzle : test::random_lines(3, 20)) {
        EXPECT_EQ(names_of(puzzle_features(puzzle, appeal)), names_in(files[1].data));
    }
}

TEST(Difficulty, RisesFromAMateInOneToADeepSacrifice) {
    const double mate =
        estimate_rating(test::puzzle_from_line("6k1/p4ppp/8/8/8/8/5PPP/3R2K1 b", "a6 Rd8#"));
    const double fork = estimate_rating(lone_fork());
    const double sacrifice = estimate_rating(test::puzzle_from_line(
        "r1b1r3/1p1nqpkp/p3pnp1/3p2N1/3P3Q/2NBP3/PP3PPP/3R1RK1 b", "e5 Nxd5 Nxd5 Qxh7+ Kf6 Ne4+"));
    EXPECT_LT(mate, 1000);
    EXPECT_LT(fork, 1300);
    EXPECT_GT(sacrifice, 1800);
}

TEST(Difficulty, IgnoresScoresThemesAndTheGamesHistory) {
    Puzzle dressed = lone_fork();
    dressed.before = test::position_of(dressed.before.epd() + " 30 60");
    dressed.score_before = dressed.solution.branches[0].score = chess::Score::centipawns(400);
    dressed.themes.add(Theme::zugzwang);
    dressed.rating = 2900;
    EXPECT_EQ(estimate_rating(dressed), estimate_rating(lone_fork()));
}

TEST(Difficulty, CountsNoAcceptedMoveAsATemptation) {
    const Puzzle strict = test::puzzle_from_line("4k3/8/2n5/8/8/5N2/8/K2R4 b", "Nd4 Rxd4");
    Puzzle lenient = strict;
    lenient.solution.branches.push_back({.move = test::move_of(strict.start(), "Nxd4")});
    EXPECT_LT(estimate_rating(lenient), estimate_rating(strict));
}

TEST(Difficulty, IsMuchTheSameForEitherColour) {
    const std::vector<Puzzle> puzzles = test::random_lines(4, 60);
    double difference = 0;
    for (const Puzzle& puzzle : puzzles) {
        difference +=
            std::abs(estimate_rating(puzzle) - estimate_rating(test::colours_swapped(puzzle)));
    }
    // Not exactly: ties between moves are broken in the order of their squares.
    EXPECT_LT(difference / static_cast<double>(puzzles.size()), 40);
}

TEST(Difficulty, RatesABoardFullOfQueens) {
    const double rating = estimate_rating(
        test::puzzle_from_line("kn6/qq1qqqqq/3qq3/8/8/1QQ5/QQQQQ1QQ/6NK b", "Nc6 Qbxe6"));
    EXPECT_GE(rating, 400);
    EXPECT_LE(rating, 3000);
}

} // namespace
} // namespace tactix::puzzle
