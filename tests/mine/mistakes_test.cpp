#include "mine/miner.hpp"
#include "mine/recheck.hpp"
#include "support/training_puzzles.hpp"
#include "uci/process_engine.hpp"

#include <gtest/gtest.h>

namespace tactix::mine {
namespace {

using chess::Color;
using puzzle::Goal;

struct Mistakes : testing::Test {
    GameResult mined(std::string_view moves, std::optional<Color> seat,
                     std::string_view fen = chess::initial_fen) {
        const chess::Position start = test::position_of(fen);
        Settings settings = player_settings;
        settings.effort = Effort::quick;
        return mine_game({.start = start, .moves = test::line_of(start, moves), .seat = seat},
                         settings, engine);
    }

    static std::vector<MinedPuzzle> exercises_of(GameResult result) {
        std::erase_if(result.puzzles,
                      [](const MinedPuzzle& found) { return found.puzzle.goal != Goal::avoid; });
        return result.puzzles;
    }

    Recheck rechecked(const puzzle::Puzzle& puzzle) { return recheck(puzzle, {}, engine, 30'000); }

    uci::ProcessEngine engine{{}};
};

TEST_F(Mistakes, ABlunderBecomesAnExerciseFromItsPlayersSeat) {
    const char* const game = "e4 e5 Nf3 Nc6 Ba6 bxa6";
    const auto found = exercises_of(mined(game, Color::white));
    ASSERT_EQ(found.size(), 1);
    const puzzle::Puzzle& exercise = found[0].puzzle;
    EXPECT_EQ(exercise.setup.uci(), "b8c6");
    EXPECT_EQ(exercise.mistake->move.uci(), "f1a6");
    EXPECT_EQ(exercise.mistake->continuation.at(0).uci(), "b7a6");
    EXPECT_GT(exercise.solution.branches.size(), 1);
    EXPECT_EQ(rechecked(exercise).outcome, Recheck::Outcome::upheld);
    EXPECT_TRUE(exercises_of(mined(game, Color::black)).empty());
    EXPECT_EQ(exercises_of(mined(game, std::nullopt)), found);
}

TEST_F(Mistakes, AMissedTacticGetsNoTwin) {
    const GameResult result = mined("e4 e5 Bc4 Nc6 Qh5 Nf6 Qe2", Color::white);
    ASSERT_EQ(result.puzzles.size(), 1);
    EXPECT_EQ(result.puzzles[0].puzzle.goal, Goal::mate);
    EXPECT_EQ(result.puzzles[0].puzzle.mistake, std::nullopt);
    EXPECT_EQ(result.puzzles[0].mistake->move.uci(), "h5e2");
}

TEST_F(Mistakes, AGamesFirstMoveHasTheNullMoveBeforeIt) {
    const char* const fen = "r5k1/5ppp/8/8/8/8/5PPP/2R3K1 w - - 0 1";
    const auto found = exercises_of(mined("Rc7", Color::white, fen));
    ASSERT_EQ(found.size(), 1);
    EXPECT_EQ(found[0].ply, -1);
    EXPECT_EQ(found[0].puzzle.setup.uci(), "0000");
    EXPECT_EQ(found[0].puzzle.start().fen(), fen);
}

TEST_F(Mistakes, ADecidedGameHasNone) {
    const char* const fen = "r5k1/q4ppp/8/8/8/8/5PPP/2R3K1 w - - 0 1";
    EXPECT_TRUE(exercises_of(mined("Rc7", Color::white, fen)).empty());
}

TEST_F(Mistakes, AnExerciseIsRepairedOrRetiredByItsOwnRules) {
    puzzle::Puzzle exercise = test::puzzle_of("", chess::initial_fen, "e4", "f7f5:0");
    exercise.goal = Goal::avoid;
    exercise.mistake = puzzle::decode_mistake("c7c5:-300");
    EXPECT_EQ(rechecked(exercise).outcome, Recheck::Outcome::retired);

    exercise = test::puzzle_of("", "r5k1/5ppp/8/8/8/8/5PPP/2R3K1 b - - 0 1", "Rb8", "c1c6:0");
    exercise.goal = Goal::avoid;
    exercise.mistake = puzzle::decode_mistake("c1c7:#-2");
    const Recheck repair = rechecked(exercise);
    EXPECT_EQ(repair.outcome, Recheck::Outcome::repaired);
    EXPECT_EQ(repair.goal, Goal::avoid);
    EXPECT_EQ(repair.solution.find(exercise.solution.branches[0].move), nullptr);
}

TEST_F(Mistakes, ASavingPuzzleNeedNotWin) {
    puzzle::Puzzle saving =
        test::puzzle_of("", "8/8/6k1/5R2/5KP1/5P2/5r2/8 w - - 17 66", "g5", "f2f3>f4f3(g6f5)");
    saving.goal = Goal::hold;
    EXPECT_EQ(rechecked(saving).outcome, Recheck::Outcome::upheld);

    saving.goal = Goal::win;
    const Recheck imported_without_its_theme = rechecked(saving);
    EXPECT_EQ(imported_without_its_theme.outcome, Recheck::Outcome::repaired);
    EXPECT_EQ(imported_without_its_theme.goal, Goal::hold);
}

TEST(MinerSettings, GoalsReadBack) {
    EXPECT_TRUE(to_text({}).ends_with(" goals=mate,win"));
    EXPECT_EQ(parse_settings(to_text(player_settings)), player_settings);
}

} // namespace
} // namespace tactix::mine
