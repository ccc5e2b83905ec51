#pragma once

#include "judge/verdict.hpp"
#include "uci/engine.hpp"

// The rules of docs/puzzles.md about the shape of a solution. Those about scores are the judge's.
namespace tactix::mine {

inline constexpr int max_solver_moves = judge::longest_counted_mate;

// The line's first move as the end of a solution, with so many more plies as its continuation.
puzzle::Branch last_move_of(const uci::Line& line, std::size_t continuation_plies = 6);

// At most four pieces are left besides kings and pawns.
bool is_ending(const chess::Position& position);
// At most two. A score there says little until the search sees how the game ends.
bool is_bare_ending(const chess::Position& position);

// A capture, a promotion or a check.
bool is_forcing(const chess::Position& position, chess::Move move);

// A quiet move ends the puzzle: nothing is left for the solver to prove.
bool is_quiet(const chess::Position& position, chess::Move move, chess::Score score);

// A forcing move that loses material by static exchange.
bool is_sacrifice(const chess::Position& position, chess::Move move);
std::vector<chess::Move> sacrifices_in(const chess::Position& position);

} // namespace tactix::mine
