#include "judge/mate_prover.hpp"
#include "support/chess.hpp"

#include <gtest/gtest.h>

namespace tactix::judge {
namespace {

bool mates_by_brute_force(const chess::Position& position, chess::Move move, int moves) {
    const chess::Position moved = position.after(move);
    const chess::MoveList replies = moved.legal_moves();
    if (replies.empty() || moves == 1) return moved.is_checkmate();
    return std::ranges::all_of(replies, [&](chess::Move reply) {
        const chess::Position next = moved.after(reply);
        return std::ranges::any_of(next.legal_moves(), [&](chess::Move answer) {
            return mates_by_brute_force(next, answer, moves - 1);
        });
    });
}

TEST(MateProver, FindsAQuietKeyMove) {
    // Morphy's problem.
    const auto mate = shortest_mate(test::position_of("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1"), 3);
    ASSERT_TRUE(mate);
    EXPECT_EQ(mate->moves, 2);
    EXPECT_EQ(chess::to_uci(mate->first_moves), "a1a6");
}

TEST(MateProver, StalemateIsNoMate) {
    const auto mate = shortest_mate(test::position_of("8/k1P5/2K5/8/8/8/8/8 w - - 0 1"), 2);
    ASSERT_TRUE(mate);
    EXPECT_EQ(chess::to_uci(mate->first_moves), "c7c8r");
}

TEST(MateProver, AgreesWithBruteForceOnRandomGames) {
    std::mt19937 random(11);
    int mates_in_two = 0;
    for (int round = 0; round < 300; ++round) {
        chess::Position position;
        for (const chess::Move move : test::random_game(random, 90)) position.play(move);
        if (!chess::mates_in_one(position).empty()) continue;
        std::vector<chess::Move> expected;
        for (const chess::Move move : position.legal_moves()) {
            if (mates_by_brute_force(position, move, 2)) expected.push_back(move);
        }
        const auto mate = shortest_mate(position, 2);
        EXPECT_EQ(mate.value_or(ProvenMate()).first_moves, expected) << position.fen();
        mates_in_two += mate ? 1 : 0;
    }
    EXPECT_GT(mates_in_two, 3);
}

} // namespace
} // namespace tactix::judge
