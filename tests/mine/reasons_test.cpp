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

// Of a win of three plies, with this score in pawns.
std::string text_of_win(std::string_view fen, const std::array<std::string_view, 3>& line,
                        double score) {
    const chess::Position start = test::position_of(fen);
    const chess::Move first = test::move_of(start, line[0]);
    const chess::Move reply = test::move_of(start.after(first), line[1]);
    const chess::Move last = test::move_of(start.after(first).after(reply), line[2]);
    const auto pawns = chess::Score::pawns(score);
    puzzle::Puzzle win{
        .before = start.after_pass(),
        .solution = {.branches = {{first, pawns, reply, {.branches = {{last, pawns}}}}}},
        .goal = puzzle::Goal::win};
    uci::ProcessEngine engine({});
    Searcher searcher(engine);
    win.reasons = find_reasons(win, {}, searcher);
    return in_english(text_of(explanation::explain(win)));
}

TEST(SearchedReasons, ASmallWinNamesTheThreatThatItMeets) {
    EXPECT_EQ(text_of_win("r1r4k/4bppp/1q1p1n1B/5P2/1np1P3/PpNB1P2/1P4QP/1K1R2R1 b - - 1 22",
                          {"g6", "fxg6", "fxg6"}, 1.88),
              "White threatens 23.Qxg7#, mate. 22...g6 stops the mate. You win a pawn.");
}

TEST(SearchedReasons, AThreatToAPawnDoesNotHideThePointOfAWin) {
    EXPECT_PRED_FORMAT2(
        testing::IsNotSubstring, "Black threatens",
        text_of_win("r1b1k2r/ppppqppp/2n5/4P3/1bP3n1/2N2N2/PP1BPPPP/R2QKB1R w KQkq - 7 7",
                    {"Nd5", "Bxd2+", "Qxd2"}, 2.84));
}

TEST(SearchedReasons, AGainStandsThoughTheEnginesLineStopsBeforeARecapture) {
    EXPECT_EQ(text_of_win("r1bqkb1r/ppp2n2/2n3Q1/8/3p1p2/1P1B1N2/P1PP1PPP/R1B1K2R b KQkq - 0 11",
                          {"Rh6", "Qxc6+", "bxc6"}, 4.95),
              "You win the queen for a piece. 11...Rh6 attacks the queen on g6, which has no good "
              "way out and falls to 12...bxc6.");
}

TEST(SearchedReasons, OfTwoGainsThatSearchesGoBetweenTheSmallerIsTold) {
    EXPECT_PRED_FORMAT2(
        testing::IsSubstring, "You win a piece for a pawn.",
        text_of_win("r3k2r/n1pb2pp/1p2p3/pP6/P2Pp3/4PN2/1B3PqP/1R1QK1R1 b kq - 1 19",
                    {"Qxf3", "Qxf3", "exf3"}, 2.97));
}

TEST(SearchedReasons, AnAttackedQueenThatCouldLeaveIsNotWon) {
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "You win a rook",
                        text_of_win("2k5/ppp5/8/5pq1/2P5/6rr/PP3Q1R/6RK w - - 2 30",
                                    {"Rxg3", "Qxg3", "Qxf5+"}, 5.3));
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
