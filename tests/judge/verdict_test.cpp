#include "judge/verdict.hpp"

#include "judge/flaw.hpp"
#include "puzzle/solution_text.hpp"

#include <gtest/gtest.h>

#include <random>

namespace tactix::judge {
namespace {

using chess::Score;
using puzzle::Goal;

Score any_score(std::mt19937& random) {
    return random() % 5 == 0 ? Score::mate_in(static_cast<int>(random() % 21) - 10)
                             : Score::centipawns(static_cast<int>(random() % 1600) - 800);
}

// Calls `check` with a move's score and the best move's, which are often close.
template <typename Check>
void for_many_moves(const Check& check) {
    std::mt19937 random(11);
    for (int round = 0; round < 20'000; ++round) {
        const Score best = any_score(random);
        const bool is_close = !best.is_mate() && round % 2 == 0;
        const Score tried = is_close
                                ? Score::centipawns(best.value() - static_cast<int>(random() % 200))
                                : std::min(best, any_score(random));
        SCOPED_TRACE(tried.text() + " against " + best.text());
        check(tried, best);
    }
}

chess::Move uci_move(std::string_view text) {
    return chess::Move::from_uci(text).value();
}

std::string_view verdict_by(Goal goal, const char* tried, const char* best) {
    return name(verdict_for(goal, Score::parse(tried).value(), Score::parse(best).value()));
}

TEST(Verdicts, MovesWithinHalfAPawnAreAccepted) {
    EXPECT_TRUE(is_as_good(Score::pawns(2.5), Score::pawns(3), 6));
    EXPECT_FALSE(is_as_good(Score::pawns(2.49), Score::pawns(3), 6));
}

TEST(Verdicts, ALongerMateIsNotAccepted) {
    EXPECT_TRUE(is_as_good(Score::mate_in(3), Score::mate_in(3), 6));
    EXPECT_FALSE(is_as_good(Score::mate_in(4), Score::mate_in(3), 6));
    EXPECT_FALSE(is_as_good(Score::pawns(30), Score::mate_in(9), 6));
}

TEST(Verdicts, EachGoalHasItsOwn) {
    EXPECT_EQ(verdict_by(Goal::mate, "#2", "#2"), "correct");
    EXPECT_EQ(verdict_by(Goal::mate, "#3", "#2"), "wrong");
    EXPECT_EQ(verdict_by(Goal::mate, "#11", "#8"), "correct");
    EXPECT_EQ(verdict_by(Goal::win, "3.5", "4"), "correct");
    EXPECT_EQ(verdict_by(Goal::win, "1.5", "4"), "good");
    EXPECT_EQ(verdict_by(Goal::win, "1.4", "4"), "wrong");
    EXPECT_EQ(verdict_by(Goal::hold, "-0.5", "0"), "correct");
    EXPECT_EQ(verdict_by(Goal::hold, "-0.9", "0"), "good");
    EXPECT_EQ(verdict_by(Goal::hold, "-2", "0"), "wrong");
    EXPECT_EQ(verdict_by(Goal::avoid, "4.2", "5"), "correct");
    EXPECT_EQ(verdict_by(Goal::avoid, "-0.8", "0"), "good");
    EXPECT_EQ(verdict_by(Goal::avoid, "-1.2", "0"), "wrong");
}

TEST(Verdicts, ABetterMoveNeverGetsAWorseVerdict) {
    std::mt19937 random(7);
    for (int round = 0; round < 5000; ++round) {
        const auto [worse, better] = std::minmax({any_score(random), any_score(random)});
        const Score best = any_score(random);
        for (const Goal goal : puzzle::every_goal) {
            EXPECT_LE(verdict_for(goal, better, best), verdict_for(goal, worse, best));
            EXPECT_EQ(verdict_for(goal, best, best), Verdict::correct);
        }
    }
}

TEST(Verdicts, AMoveThatTheMinerAcceptsIsCorrectAndNoReviewMarksIt) {
    for_many_moves([](Score tried, Score best) {
        if (!is_as_good(tried, best)) return;
        for (const Goal goal : puzzle::every_goal)
            ASSERT_EQ(verdict_for(goal, tried, best), Verdict::correct);
        ASSERT_EQ(severity_of(given_away(tried, best)), std::nullopt);
        if (!is_held(best)) return;
        ASSERT_GE(accepted_margin(best, tried, longest_counted_mate).size, 0);
    });
}

TEST(Verdicts, AMoveIsWrongInAnExerciseOnlyIfAReviewCallsItAMistake) {
    for_many_moves([](Score tried, Score best) {
        const bool is_wrong = verdict_for(Goal::avoid, tried, best) == Verdict::wrong;
        ASSERT_TRUE(!is_wrong || severity_of(given_away(tried, best)) >= Severity::mistake);
    });
}

TEST(Mistakes, WhatTheMinerMakesAnExerciseOfIsAMistakeToAReviewAndPassesTheShorterSearches) {
    for_many_moves([](Score after, Score before) {
        ASSERT_EQ(is_mistake(before, after),
                  severity_of(given_away(after, before)) >= Severity::mistake);
        if (!is_mistake(before, after) || is_decided(before, after)) return;
        ASSERT_NE(verdict_for(Goal::avoid, after, before), Verdict::correct);
        for (const MistakeThresholds& looser : {mistake_by_scan, mistake_by_quick_check})
            ASSERT_TRUE(is_mistake(before, after, looser) && !is_decided(before, after, looser));
    });
}

TEST(Margins, ChangeSignAtTheLimitsOfADeepCheck) {
    const PuzzleThresholds usual;
    EXPECT_LT(rival_margin(Score::pawns(3), Score::pawns(2.5), 6).size, 0);
    EXPECT_GT(rival_margin(Score::pawns(3), Score::pawns(2.49), 6).size, 0);
    EXPECT_LT(rival_margin(Score::mate_in(4), Score::mate_in(4), 6).size, 0);
    EXPECT_GT(rival_margin(Score::mate_in(4), Score::mate_in(5), 6).size, 0);
    EXPECT_LT(accepted_margin(Score::pawns(2), Score::pawns(0.95), 6).size, 0);
    EXPECT_GT(accepted_margin(Score::pawns(9), Score::pawns(7.5), 6).size, 0);
    EXPECT_LT(advantage_margin(Score::pawns(0.99), Goal::win, usual).size, 0);
    EXPECT_GT(advantage_margin(Score::pawns(0.99), Goal::win, {.min_advantage = 0.8}).size, 0);
    EXPECT_GT(advantage_margin(Score::pawns(-1.4), Goal::hold, usual).size, 0);
    EXPECT_LT(defence_margin(Score::pawns(3), Score::pawns(2), usual).size, 0);
    EXPECT_GT(defence_margin(Score::pawns(3), Score::pawns(2.2), usual).size, 0);
    EXPECT_LT(mistake_margin(Score::pawns(3.1), Score::pawns(8), usual).size, 0);
    EXPECT_GT(mistake_margin(Score::pawns(3.1), Score::mate_in(3), usual).size, 0);
}

TEST(Mistakes, AGameIsDecidedFromTheSameScoreOnEitherSide) {
    EXPECT_TRUE(is_decided(Score::pawns(-2.9), Score::pawns(-6)));
    EXPECT_FALSE(is_decided(Score::pawns(-2.89), Score::pawns(-6)));
    EXPECT_TRUE(is_decided(Score::mate_in(2), Score::pawns(2.9)));
    EXPECT_FALSE(is_decided(Score::mate_in(2), Score::pawns(2.89)));
}

TEST(Mistakes, AWinIsThrownAwayBelowAPawnAndAHalf) {
    EXPECT_TRUE(throws_win_away(Score::pawns(1.5), Score::pawns(1.49)));
    EXPECT_FALSE(throws_win_away(Score::mate_in(1), Score::pawns(1.5)));
    EXPECT_FALSE(throws_win_away(Score::pawns(1.49), Score::mate_in(-1)));
}

TEST(Verdicts, OnlyAMatePuzzleCallsAWinningMoveSlower) {
    EXPECT_TRUE(is_slower_win(Goal::mate, Score::pawns(1.5)));
    EXPECT_FALSE(is_slower_win(Goal::mate, Score::pawns(1.49)));
    EXPECT_FALSE(is_slower_win(Goal::win, Score::pawns(5)));
    EXPECT_TRUE(is_slower_win(Goal::win, Score::mate_in(9)));
}

std::optional<Verdict> by_stored(Goal goal, std::string_view solution, std::string_view move) {
    puzzle::Puzzle puzzle{.solution = puzzle::decode_solution(solution).value(), .goal = goal};
    if (goal == Goal::avoid) puzzle.mistake = puzzle::Mistake{.move = uci_move("f2f3")};
    return stored_verdict(puzzle, puzzle.solution, uci_move(move));
}

TEST(Verdicts, StoredScoresSettleWhatTheyCan) {
    EXPECT_EQ(by_stored(Goal::win, "e2e4:500!d2d4:200", "e2e4"), Verdict::correct);
    EXPECT_EQ(by_stored(Goal::win, "e2e4:500!d2d4:200", "d2d4"), Verdict::good);
    EXPECT_EQ(by_stored(Goal::mate, "e2e4:500!d2d4:200", "d2d4"), Verdict::wrong);
    EXPECT_EQ(by_stored(Goal::win, "e2e4:500!d2d4:200", "a2a3"), std::nullopt);
    EXPECT_EQ(by_stored(Goal::win, "e2e4:500!d2d4:149", "a2a3"), Verdict::wrong);
    EXPECT_EQ(by_stored(Goal::win, "e2e4!d2d4:149", "d2d4"), Verdict::wrong);
}

TEST(Verdicts, StoredScoresAreReadByTheGoal) {
    EXPECT_EQ(by_stored(Goal::hold, "e2e4:0!d2d4:-80!c2c4:-400", "d2d4"), Verdict::good);
    EXPECT_EQ(by_stored(Goal::hold, "e2e4:0!d2d4:-80!c2c4:-400", "a2a3"), Verdict::wrong);
    EXPECT_EQ(by_stored(Goal::hold, "e2e4:0!d2d4:-80", "a2a3"), std::nullopt);
    EXPECT_EQ(by_stored(Goal::avoid, "e2e4:30!d2d4:-40", "a2a3"), std::nullopt);
    EXPECT_EQ(by_stored(Goal::avoid, "e2e4:30!d2d4:-40", "f2f3"), Verdict::wrong);
    EXPECT_EQ(by_stored(Goal::avoid, "e2e4:600!d2d4:200", "d2d4"), Verdict::wrong);
}

TEST(Verdicts, WithoutAnEngineTheDoubtGoesToTheSolverOnlyWhereThereIsSome) {
    const auto verdict = [](std::string_view solution, std::string_view move, bool retired) {
        const puzzle::Puzzle puzzle{.solution = puzzle::decode_solution(solution).value()};
        return verdict_without_engine(puzzle, puzzle.solution, uci_move(move), retired);
    };
    EXPECT_EQ(verdict("e2e4:500!d2d4:200", "a2a3", false), Verdict::good);
    EXPECT_EQ(verdict("e2e4:500!d2d4:0", "a2a3", false), Verdict::wrong);
    EXPECT_EQ(verdict("e2e4", "a2a3", false), Verdict::wrong);
    EXPECT_EQ(verdict("e2e4", "a2a3", true), Verdict::good);
    EXPECT_EQ(verdict("e2e4", "e2e4", true), Verdict::correct);
}

} // namespace
} // namespace tactix::judge
