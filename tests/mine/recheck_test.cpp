#include "mine/recheck.hpp"
#include "mine/soundness.hpp"
#include "support/chess.hpp"
#include "support/words.hpp"
#include "uci/process_engine.hpp"

#include <gtest/gtest.h>

namespace tactix::mine {
namespace {

constexpr std::int64_t nodes = 20'000;
constexpr std::string_view fork_fen = "1r2k3/5ppp/8/3N4/8/8/PP3PPP/6K1 b - - 0 1";

// The first of the moves is the mistake.
puzzle::Puzzle puzzle_of(std::string_view fen, std::string_view moves) {
    const chess::Position before = test::position_of(fen);
    const std::vector<chess::Move> line = test::line_of(before, moves);
    return {.before = before,
            .setup = line[0],
            .solution =
                puzzle::solution_from_line(before.after(line[0]), std::span(line).subspan(1))};
}

class DeepCheck : public testing::Test {
protected:
    std::string_view flaw_in(const puzzle::Puzzle& puzzle) {
        Searcher searcher(engine);
        const auto flaw = find_flaw(puzzle, searcher, nodes);
        return flaw ? name(flaw->kind) : "none";
    }

    uci::ProcessEngine engine{{}};
};

TEST_F(DeepCheck, TellsTheKindsOfFlawApart) {
    EXPECT_EQ(flaw_in(puzzle_of(fork_fen, "Ra8 Nc7+ Kd7 Nxa8")), "none");
    EXPECT_EQ(flaw_in(puzzle_of(chess::initial_fen, "e4 e5")), "no_advantage");
    // Either rook may take the queen.
    EXPECT_EQ(flaw_in(puzzle_of("3q2k1/5pp1/7p/8/8/7P/5PP1/R3R1K1 b - - 0 1", "Qd1 Raxd1")),
              "good_move_rejected");
    EXPECT_EQ(flaw_in(puzzle_of("r5k1/5ppp/8/8/8/8/5PPP/2RR2K1 b - - 0 1", "Ra2 h3")),
              "good_move_rejected");
}

TEST_F(DeepCheck, ChecksSideBranchesToo) {
    puzzle::Puzzle puzzle = puzzle_of(fork_fen, "Ra8 Nc7+ Kd7 Nxa8");
    puzzle.solution.branches.push_back({test::move_of(puzzle.start(), "h3")});
    EXPECT_EQ(flaw_in(puzzle), "bad_move_accepted");
}

TEST_F(DeepCheck, UpholdsAndSaysWhatIsWrongWithTheClaim) {
    const puzzle::Puzzle puzzle = puzzle_of(fork_fen, "Ra8 Nc7+ Kd7 Nxa8");
    const Recheck result = recheck(puzzle, test::line_of(puzzle.start(), "Nf6+"), engine, nodes);
    EXPECT_EQ(result.outcome, Recheck::Outcome::upheld);
    EXPECT_NE(in_english(result.reason).find("2.Nf6+"), std::string::npos) << result.reason;
}

TEST_F(DeepCheck, RepairsAWrongSolution) {
    const Recheck result = recheck(puzzle_of(fork_fen, "Ra8 Nc7+ Kd7 Nd5+"), {}, engine, nodes);
    ASSERT_EQ(result.outcome, Recheck::Outcome::repaired) << result.reason;
    EXPECT_EQ(puzzle::main_line(result.solution).at(2).uci(), "c7a8");
}

TEST_F(DeepCheck, RepairsByTheSettingsThatThePuzzleWasMinedWith) {
    const puzzle::Puzzle two_forks =
        puzzle_of("1r2k3/p4ppp/8/1N1N4/8/7P/5PP1/6K1 b - - 0 1", "Ra8 h4");
    EXPECT_EQ(recheck(two_forks, {}, engine, 10 * nodes).solution.branches.size(), 2U);
    EXPECT_EQ(recheck(two_forks, {}, engine, 10 * nodes, {.max_accepted = 1}).outcome,
              Recheck::Outcome::retired);
}

TEST_F(DeepCheck, RetiresAPositionWithNothingToFind) {
    EXPECT_EQ(recheck(puzzle_of(chess::initial_fen, "e4 e5"), {}, engine, nodes).outcome,
              Recheck::Outcome::retired);
}

} // namespace
} // namespace tactix::mine
