#include "mine/reasons.hpp"

#include "explanation/explanation.hpp"
#include "puzzle/solution_text.hpp"
#include "support/chess.hpp"
#include "support/words.hpp"
#include "uci/process_engine.hpp"

#include <gtest/gtest.h>

namespace tactix::mine {
namespace {

using puzzle::ReasonKind;
using puzzle::ReasonOutcome;

// The two moves come with no score and no line, as from a file.
explanation::Explanation searched(std::string_view fen, std::string_view best,
                                  std::string_view bad) {
    const chess::Position start = test::position_of(fen);
    puzzle::Puzzle exercise{.before = start.after_pass(),
                            .solution = {.branches = {{.move = test::move_of(start, best)}}},
                            .goal = puzzle::Goal::avoid,
                            .mistake = puzzle::Mistake{.move = test::move_of(start, bad)}};
    uci::ProcessEngine engine({});
    Searcher searcher(engine);
    exercise.reasons = find_reasons(exercise, {&*exercise.mistake, 1}, searcher);
    EXPECT_EQ(puzzle::decode_reasons(encode_reasons(exercise.reasons), start), exercise.reasons);
    return explanation::explain(exercise);
}

TEST(SearchedReasons, FindTheThreatByPassing) {
    const auto reasons =
        searched("r5k1/p1pp3p/1p1qb1pB/7r/3n4/P3Q3/1PPR1PPP/R5K1 w - - 10 21", "Bf4", "g3");
    EXPECT_EQ(reasons.at(0).kind, ReasonKind::threat) << text_of(reasons);
    EXPECT_EQ(reasons.at(0).line.at(1).uci(), "d6h2");
    EXPECT_PRED_FORMAT2(
        testing::IsSubstring,
        "21.Bf4 blocks the queen's way to h2, and gains time by attacking the queen.",
        in_english(text_of(reasons)));
}

TEST(SearchedReasons, CountMaterialWhereTheLineIsQuiet) {
    const auto reasons = searched(
        "r3k2r/pp3ppp/2np1n2/2b1p1B1/2B1P3/2N2N1q/PPP2P2/R2Q1RK1 w kq - 0 12", "Be3", "Nh2");
    const auto allows =
        std::ranges::find(reasons, ReasonKind::allows, &explanation::ToldReason::kind);
    EXPECT_EQ(allows->material, -3);
    EXPECT_PRED_FORMAT2(
        testing::IsSubstring,
        "Your pawn on f2 is pinned, so 12...Qg3+ forks your king and your bishop on g5.",
        in_english(allows->text));
}

TEST(SearchedReasons, FollowAMateToItsEnd) {
    const auto reasons =
        searched("r3k1r1/1b3p2/p6p/1p2Np1Q/5P2/2Pp2P1/7P/4qRK1 b q - 3 30", "Rxg3+", "Qe3+");
    EXPECT_EQ(reasons.at(0).outcome, ReasonOutcome::mate);
    EXPECT_TRUE(in_english(reasons.at(0).text).starts_with("You had mate in 2, by"))
        << text_of(reasons);
}

} // namespace
} // namespace tactix::mine
