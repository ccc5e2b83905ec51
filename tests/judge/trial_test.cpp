#include "judge/trial.hpp"

#include "judge/prompt.hpp"
#include "puzzle/solution_text.hpp"
#include "support/training_puzzles.hpp"

#include <gtest/gtest.h>

namespace tactix::judge {
namespace {

constexpr std::int64_t appeal_nodes = 1'000'000;

// From the initial position. The judge believes any scores.
puzzle::Puzzle puzzle_with(std::string_view solution, puzzle::Goal goal = puzzle::Goal::win) {
    return {.before = chess::Position().after_pass(),
            .solution = puzzle::decode_solution(solution).value(),
            .goal = goal};
}

TEST(Trial, EndsWithTheGoalsVerdictOrTheBenefitOfTheDoubt) {
    const puzzle::Puzzle puzzle = puzzle_with("e2e4:400");
    const chess::Move move = test::move_of(puzzle.start(), "d4");
    const auto best = chess::Score::pawns(4);
    for (int centipawns = -200; centipawns <= 600; centipawns += 7) {
        const auto tried = chess::Score::centipawns(centipawns);
        Trial trial(puzzle, {puzzle.start(), &puzzle.solution}, move, appeal_nodes);
        for (int round = 0; !trial.quick_searches().empty(); ++round) {
            ASSERT_LT(round, 8);
            for (const MoveSearch& search : trial.quick_searches()) {
                const chess::Score score = search.move == move ? tried : best;
                trial.learn(search.move, {search.nodes, score, score});
            }
        }
        EXPECT_LE(trial.verdict().value(), verdict_for(puzzle.goal, tried, best)) << centipawns;
        EXPECT_EQ(trial.verdict() == Verdict::correct,
                  centipawns >= 400 - as_good_margin - benefit_of_doubt);
    }
}

TEST(Trial, ASlightMistakeIsSearchedAndAGrossOneIsNot) {
    puzzle::Puzzle exercise = test::puzzle_of("", chess::initial_fen, "e4", "e7e5:0");
    exercise.goal = puzzle::Goal::avoid;
    const chess::Move played = test::move_of(exercise.start(), "f6");
    const auto verdict_at = [&](const char* mistake, int searched) {
        exercise.mistake = puzzle::decode_mistake(mistake);
        Trial trial(exercise, puzzle::place_after(exercise, {}).value(), played, 1'000'000);
        for (const MoveSearch& search : trial.deep_searches()) {
            const auto score = chess::Score::centipawns(search.move == played ? searched : 0);
            trial.learn(search.move, {search.nodes, score, score});
        }
        return trial.verdict();
    };
    EXPECT_EQ(verdict_at("f7f6:-100", -30), Verdict::correct);
    EXPECT_EQ(verdict_at("f7f6:-100", -90), Verdict::wrong);
    EXPECT_EQ(verdict_at("f7f6:-400", -30), Verdict::wrong);
}

TEST(Trial, ANearThingInANarrowWinIsNotWrong) {
    const puzzle::Puzzle narrow = test::puzzle_of("", chess::initial_fen, "e4", "e7e5:170");
    const chess::Move tried = test::move_of(narrow.start(), "c5");
    const auto after_searches = [&](int centipawns) {
        Trial trial(narrow, puzzle::place_after(narrow, {}).value(), tried, 1'000'000);
        for (auto next = trial.quick_searches(); !next.empty(); next = trial.quick_searches()) {
            const auto score = chess::Score::centipawns(next[0].move == tried ? centipawns : 170);
            trial.learn(next[0].move, {next[0].nodes, score, score});
        }
        return trial;
    };
    EXPECT_EQ(after_searches(110).verdict(), Verdict::correct);
    EXPECT_EQ(after_searches(80).verdict(), Verdict::good);
    EXPECT_FALSE(after_searches(80).is_settled());
    EXPECT_EQ(after_searches(20).verdict(), Verdict::wrong);
    EXPECT_FALSE(after_searches(20).is_plainly_not_correct());
    Trial lost = after_searches(-300);
    EXPECT_TRUE(lost.is_plain_mistake());
    lost.learn(tried, {sure_nodes, chess::Score::pawns(-3), chess::Score::pawns(-3)});
    EXPECT_TRUE(lost.is_plainly_not_correct());
}

// The nodes that the move waits for, if every search gives it this score.
std::int64_t nodes_awaited(Trial trial, chess::Move move, int centipawns) {
    std::int64_t nodes = 0;
    for (auto next = trial.quick_searches(); !next.empty(); next = trial.quick_searches()) {
        const auto score = chess::Score::centipawns(next[0].move == move ? centipawns : 500);
        trial.learn(next[0].move, {next[0].nodes, score, score});
        nodes += next[0].nodes;
    }
    return nodes;
}

TEST(Trial, OnlyADoubtfulMoveWaitsForMoreThanGlances) {
    const auto waits = [](std::string_view solution, std::string_view san, int centipawns) {
        const puzzle::Puzzle puzzle =
            test::puzzle_of("", "4k3/8/8/3p4/8/2N5/8/R3K3 b - - 0 1", "Kd8", solution);
        const chess::Move move = test::move_of(puzzle.start(), san);
        return nodes_awaited({puzzle, {puzzle.start(), &puzzle.solution}, move, appeal_nodes}, move,
                             centipawns);
    };
    EXPECT_EQ(waits("a1a5:500!e1e2:-400", "Kf1", -500), 0);
    EXPECT_LE(waits("a1a5:500", "Kf1", -500), 1'000);
    EXPECT_LE(waits("a1a5", "Kf1", -900), 1'000);
    EXPECT_GT(waits("a1a5:500", "Nxd5", -300), waits("a1a5:500", "Kf1", -300));
    EXPECT_LE(waits("a1a5:500", "Nxd5", -500), longest_glance);
    EXPECT_GE(waits("a1a5:500", "Kf1", 200), sure_nodes);
    EXPECT_GE(waits("a1a5:500!e1e2:100", "Kf1", 500), sure_nodes);
}

TEST(Trial, ADeepCheckOfTheTurnSettlesTheMovesThatItRulesOut) {
    const puzzle::Puzzle puzzle = puzzle_with("e2e4:400");
    const auto after_check = [&](std::string_view san, int best_other) {
        Trial trial(puzzle, {puzzle.start(), &puzzle.solution}, test::move_of(puzzle.start(), san),
                    appeal_nodes);
        trial.learn(
            {chess::Score::pawns(4),
             {{test::move_of(puzzle.start(), "d4"), chess::Score::centipawns(best_other)}}});
        return trial;
    };
    EXPECT_TRUE(after_check("a3", 0).is_settled());
    EXPECT_EQ(after_check("a3", 0).verdict(), Verdict::wrong);
    EXPECT_FALSE(after_check("a3", 390).is_settled());
    EXPECT_EQ(after_check("d4", 390).verdict(), Verdict::correct);
}

TEST(Prompt, NamesAMateOnlyIfASlowerMoveMayWinToo) {
    using puzzle::Goal;
    EXPECT_EQ(announced_mate(puzzle_with("e2e4:#1!d2d4:150", Goal::mate)), 1);
    EXPECT_EQ(unannounced_goal(puzzle_with("e2e4:0", Goal::hold), false), Goal::hold);
    EXPECT_EQ(unannounced_goal(puzzle_with("e2e4:#1!d2d4:149", Goal::mate), false), Goal::win);
    EXPECT_EQ(unannounced_goal(puzzle_with("e2e4:0", Goal::hold), true), Goal::win);
}

} // namespace
} // namespace tactix::judge
