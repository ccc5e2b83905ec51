#include "solving/machine.hpp"

#include "base/json.hpp"
#include "puzzle/json.hpp"
#include "support/training_puzzles.hpp"

#include <gtest/gtest.h>

#include <random>

namespace tactix::solving {
namespace {

using judge::Verdict;

class Machine : public testing::Test {
protected:
    void open(std::string_view mode, std::optional<std::int64_t> time_limit_ms = {}) {
        attempt = {};
        attempt.mode = Mode::named(mode);
        attempt.rated = attempt.mode->rated;
        attempt.open = OpenState{.time_limit_ms = time_limit_ms};
    }

    Step apply(const Event& event) {
        Step step = advance(attempt, event, puzzle);
        attempt = step.attempt;
        return step;
    }

    static event::Move played(std::string_view uci, Verdict verdict) {
        return {chess::Move::from_uci(uci).value(), verdict};
    }

    // A move has the verdict that a referee could give it.
    Event random_event(std::int64_t& now, std::mt19937& random) const {
        const auto below = [&](std::size_t bound) {
            return static_cast<std::int64_t>(random() % bound);
        };
        now += below(20) == 0 ? below(2 * left_after_ms) : below(5000);
        Event made{.at = now};
        made.recorded_at = now += below(2) * below(3000);
        const Progress progress = attempt.progress_in(puzzle);
        const auto legal = progress.place().position.legal_moves();
        const auto& branches = progress.place().turn->branches;
        const auto kind = below(20);
        if (kind < 8 && !branches.empty()) {
            const chess::Move move =
                kind < 5 ? branches[below(branches.size())].move : legal[below(legal.size())];
            constexpr std::array verdicts{Verdict::wrong, Verdict::good, Verdict::correct};
            made.what =
                event::Move{move, progress.expects(move) ? Verdict::correct : verdicts[below(3)],
                            below(2) == 0};
        } else {
            const decltype(made.what) others[] = {
                event::Look{},   event::Hint{},       event::Hint{},   event::Pause{below(20'000)},
                event::Pause{},  event::Resume{true}, event::Resume{}, event::Resume{},
                event::Unrate{}, event::GiveUp{},     event::Skip{},   event::Withdraw{}};
            made.what = others[below(std::size(others))];
        }
        return made;
    }

    const puzzle::Puzzle puzzle = test::sacrifice_puzzle("a");
    Attempt attempt;
};

TEST_F(Machine, TheSolutionSolvesItAndWaitingForVerdictsTakesNoTime) {
    open("blitz");
    EXPECT_FALSE(apply({played("c3d5", Verdict::correct), 1000, 4000}).grade);
    EXPECT_EQ(apply({played("h4h7", Verdict::correct), 5000, 9000}).grade, rating::Grade::easy);
    EXPECT_TRUE(attempt.ended_as(Result::solved));
    EXPECT_EQ(attempt.hits, 2);
    EXPECT_EQ(attempt.time_ms(hour_ms), 2000);
    EXPECT_EQ(apply({event::GiveUp{}, 10'000}).objection, Objection::over);
}

TEST_F(Machine, OneGoodMoveIsTakenBackButNotTwo) {
    open("standard");
    apply({played("f2f4", Verdict::good), 1000});
    EXPECT_TRUE(attempt.open);
    EXPECT_EQ(apply({played("a2a3", Verdict::good), 2000}).grade, rating::Grade::again);
    EXPECT_TRUE(attempt.ended_as(Result::not_best));
}

TEST_F(Machine, ABreakDoesNotCountUnlessItWasSpentThinking) {
    for (const bool was_thinking : {false, true}) {
        open("memorize");
        apply({event::Pause{.idle_ms = 2000}, 3000});
        apply({event::Resume{was_thinking}, 8000});
        EXPECT_EQ(attempt.time_ms(9000), was_thinking ? 9000 : 2000);
    }
    open("blitz");
    EXPECT_EQ(apply({event::Pause{}, 1}).objection, Objection::no_breaks);
    EXPECT_EQ(apply({event::Hint{}, 1}).objection, Objection::no_hints);
}

TEST_F(Machine, AnAttemptThatIsLeftLapsesUnlessItHasAMove) {
    open("blitz");
    apply({event::Look{}, left_after_ms - 1});
    EXPECT_TRUE(attempt.open);
    EXPECT_FALSE(apply({event::Look{}, left_after_ms}).grade);
    EXPECT_TRUE(attempt.ended_as(Result::lapsed));

    open("storm", 5000);
    apply({played("c3d5", Verdict::correct), 1000});
    EXPECT_EQ(apply({played("h4h7", Verdict::correct), 7000}).objection, Objection::over);
    EXPECT_TRUE(attempt.ended_as(Result::timed_out));
    EXPECT_EQ(attempt.time_ms(7000), 5000);
}

TEST_F(Machine, AFailureIsOverturnedOnlyByItsOwnMove) {
    open("blitz");
    apply({played("h2h3", Verdict::wrong), 1000});
    const auto after = [&](std::string_view move, Verdict verdict) {
        return overturned(attempt, test::line_of(puzzle.start(), move), verdict, puzzle);
    };
    EXPECT_TRUE(after("h3", Verdict::correct).value().ended_as(Result::overturned));
    EXPECT_TRUE(after("h3", Verdict::good).value().ended_as(Result::playable));
    EXPECT_FALSE(after("h3", Verdict::wrong));
    EXPECT_FALSE(after("a3", Verdict::correct));
}

// All that an event could change.
base::Json state_of(const Attempt& attempt) {
    return {base::to_json<Play>(attempt), base::to_json(attempt.open),
            base::to_json(attempt.ending)};
}

TEST_F(Machine, NoSeriesOfEventsBreaksItsRules) {
    constexpr std::array modes{"blitz", "standard", "memorize", "practice", "storm", "streak"};
    std::set<Result> results;
    for (unsigned seed = 0; seed < 1200 && !HasFailure(); ++seed) {
        std::mt19937 random(seed);
        const std::string_view mode = modes.at(seed % modes.size());
        open(mode, mode == "storm" ? std::optional(15'000) : std::nullopt);
        std::int64_t now = 0;
        for (int count = 0, since_end = 0; count < 30 && since_end < 3; ++count) {
            SCOPED_TRACE(fmt::format("seed {}, event {}", seed, count));
            const Attempt before = attempt;
            const Step step = apply(random_event(now, random));
            ASSERT_NE(attempt.open.has_value(), attempt.ending.has_value());
            if (before.ending) {
                ++since_end;
                EXPECT_TRUE(step.objection);
                EXPECT_FALSE(step.grade);
                EXPECT_EQ(state_of(attempt), state_of(before));
                continue;
            }
            // The clock as it is before time_ms holds it at 0.
            const std::int64_t until = attempt.ending ? attempt.ending->finished_at
                                                      : attempt.open->paused_at.value_or(now);
            EXPECT_GE(until - attempt.paused_ms, 0);
            EXPECT_LE(attempt.time_ms(now), now);
            EXPECT_GE(attempt.paused_ms, before.paused_ms);
            EXPECT_LE(attempt.hits, std::ssize(attempt.moves));
            EXPECT_LE(attempt.moves.size() - before.moves.size(), step.objection ? 0U : 1U);
            EXPECT_TRUE(before.rated || !attempt.rated);
            EXPECT_TRUE(attempt.mode->hints || attempt.hints == 0);
            EXPECT_EQ(step.grade.has_value(), attempt.ending && !attempt.ended_as(Result::lapsed) &&
                                                  !attempt.was_skipped());
            if (!attempt.ending) continue;
            results.insert(attempt.ending->result);
            EXPECT_EQ(attempt.ending->score > 0, attempt.ended_as(Result::solved));
            EXPECT_LE(attempt.ending->score, 1);
            EXPECT_LE(attempt.time_ms(now), before.open->time_limit_ms.value_or(now));
        }
    }
    EXPECT_EQ(results.size(), 6U); // all but those of an appeal
}

} // namespace
} // namespace tactix::solving
