#pragma once

#include "puzzle/draws.hpp"
#include "puzzle/solution_text.hpp"
#include "support/chess.hpp"

// Puzzles for the trainer's tests.
namespace tactix::test {

inline puzzle::Puzzle puzzle_of(std::string id, std::string_view fen, std::string_view setup,
                                std::string_view solution, double rating = 1500) {
    const chess::Position before = position_of(fen);
    puzzle::Puzzle made{.id = std::move(id),
                        .before = before,
                        .setup = move_of(before, setup),
                        .solution = puzzle::decode_solution(solution).value(),
                        .rating = rating};
    made.goal = puzzle::goal_shown_by(made);
    return made;
}

// Nxd5 Nxd5 Qxh7+, or dxe5 Nxe5 Nxd5. At first f4 and a3 are good, and all else is wrong.
inline puzzle::Puzzle sacrifice_puzzle(std::string id, double rating = 1500) {
    puzzle::Puzzle made = puzzle_of(
        std::move(id), "r1b1r3/1p1nqpkp/p3pnp1/3p2N1/3P3Q/2NBP3/PP3PPP/3R1RK1 b - - 13 15", "e5",
        "c3d5:450>f6d5(h4h7:462.g7f6.d3e4!d3e4:170!a2a3:-20),d4e5:420>d7e5(c3d5:430!a2a3:0)!f2f4:"
        "180!a2a3:160!h2h3:20",
        rating);
    made.themes.add(puzzle::Theme::sacrifice);
    return made;
}

// Bxf7+ Ke7 Nd5#.
inline puzzle::Puzzle mate_puzzle(std::string id, double rating = 1500) {
    puzzle::Puzzle made = puzzle_of(
        std::move(id), "rn1qkbnr/ppp2p1p/3p2p1/4N3/2B1P1b1/2N5/PPPP1PPP/R1BQK2R b KQkq - 0 5",
        "Bxd1", "c4f7:#2>e8e7(c3d5:#1)", rating);
    made.themes.add(puzzle::Theme::attacking_f2_f7);
    return made;
}

} // namespace tactix::test
