#pragma once

#include "chess/position.hpp"
#include "chess/score.hpp"
#include "mine/settings.hpp"
#include "puzzle/verdict.hpp"
#include "uci/engine.hpp"

#include <cmath>

// The rules of docs/puzzles.md that need no engine.
namespace tactix::mine {

using puzzle::half_pawn;

inline constexpr int max_solver_moves = puzzle::longest_counted_mate;
// How much of the engine's line is kept after a solution's last move, or after a mistake.
inline constexpr std::size_t continuation_plies = 6;
// In centipawns. Beyond this the scale says little more than "mate is coming", and a rival that
// comes near it may well mate too.
inline constexpr int highest_meaningful = 750;

inline chess::Score pawns(double amount) {
    return chess::Score::centipawns(static_cast<int>(std::lround(amount * 100)));
}

// A mate that can be played out in the moves that are left.
constexpr bool mate_fits(chess::Score score, int moves_left) {
    return score.gives_mate() && score.mate_moves() <= moves_left;
}

// The most that the solver may have had before a mistake that leaves this.
inline chess::Score most_before(chess::Score after, const Settings& settings) {
    return pawns(mate_fits(after, max_solver_moves) ? settings.max_before_mate
                                                    : settings.max_before);
}

// The line's first move as the end of a solution, with the rest as its continuation.
puzzle::Branch last_move_of(const uci::Line& line);

// Whether a move of this score is accepted beside the best one.
bool is_accepted(chess::Score score, chess::Score best, int moves_left);

// At most four pieces are left besides kings and pawns.
bool is_ending(const chess::Position& position);

// A capture, a promotion or a check.
bool is_forcing(const chess::Position& position, chess::Move move);

// A quiet move ends the puzzle: nothing is left for the solver to prove.
bool is_quiet(const chess::Position& position, chess::Move move, chess::Score score);

// A forcing move that loses material by static exchange.
bool is_sacrifice(const chess::Position& position, chess::Move move);

} // namespace tactix::mine
