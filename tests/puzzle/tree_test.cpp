#include "puzzle/solution_text.hpp"
#include "support/chess.hpp"

#include <gtest/gtest.h>

namespace tactix::puzzle {
namespace {

chess::Move uci_move(std::string_view text) {
    return chess::Move::from_uci(text).value();
}

Turn random_turn(const chess::Position& position, std::mt19937& random, int depth) {
    const auto score = [&] {
        const int number = static_cast<int>(random() % 2000) - 1000;
        return random() % 4 == 0 ? chess::Score::mate_in(number) : chess::Score::centipawns(number);
    };
    chess::MoveList moves = position.legal_moves();
    std::shuffle(moves.begin(), moves.end(), random);
    Turn turn;
    for (std::size_t at = 0, count = 1 + random() % 3; at < count; ++at) {
        Branch& branch = turn.branches.emplace_back(Branch{moves[at]});
        if (random() % 2 == 0) branch.score = score();
        const chess::Position moved = position.after(branch.move);
        const chess::Move reply = moved.legal_moves()[0];
        if (depth > 0 && random() % 3 != 0) {
            branch.reply = reply;
            branch.next = random_turn(moved.after(reply), random, depth - 1);
        } else if (random() % 2 == 0) {
            branch.continuation = {reply};
        }
    }
    if (random() % 2 == 0) turn.rejected = {{moves[3], score()}};
    return turn;
}

TEST(SolutionText, RandomTreesReadBack) {
    std::mt19937 random(7);
    for (int round = 0; round < 200; ++round) {
        const Turn tree = random_turn({}, random, 2);
        const std::string text = encode_solution(tree);
        EXPECT_TRUE(decode_solution(text) == tree) << text;
    }
}

TEST(SolutionText, RefusesMalformedAndBottomlessText) {
    for (const char* text : {"", "e2e4>", "e2e4>e7e5(", "e2e4:x", "e2e4,", "e2e4!d2d4", "e2e4)"}) {
        EXPECT_FALSE(decode_solution(text)) << text;
    }
    std::string deep;
    for (int turn = 0; turn < 100'000; ++turn) deep += "e2e4>e7e5(";
    EXPECT_FALSE(decode_solution(deep));
}

TEST(PuzzleId, DependsOnThePositionAlone) {
    const auto id = [](const char* fen) { return id_of(test::position_of(fen)); };
    const std::string first = id("6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1");
    EXPECT_EQ(first.size(), 12U);
    EXPECT_EQ(first, id("6k1/5ppp/8/8/8/8/8/R5K1 w - - 31 77"));
    EXPECT_NE(first, id("6k1/5ppp/8/8/8/8/8/R5K1 b - - 0 1"));
}

TEST(SolutionFromLine, AcceptsEveryFinalMate) {
    const auto start = test::position_of("6k1/5ppp/8/8/8/8/8/2RR2K1 w - - 0 1");
    const Turn turn = solution_from_line(start, test::line_of(start, "Rd8#"));
    EXPECT_EQ(chess::to_uci(accepted_on_main_line(turn)[0]), "d1d8 c1c8");
}

TEST(FindFault, SeesAnIllegalMoveOnASideBranch) {
    Puzzle puzzle{.setup = uci_move("e2e4"), .solution = *decode_solution("e7e5,c7c5>g1f3(d7d6)")};
    puzzle.id = id_of(puzzle.start());
    EXPECT_EQ(find_fault(puzzle), std::nullopt);
    puzzle.solution = *decode_solution("e7e5,c7c5>g1f3(c7c6)");
    EXPECT_TRUE(find_fault(puzzle));
}

} // namespace
} // namespace tactix::puzzle
