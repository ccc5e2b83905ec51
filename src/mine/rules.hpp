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

// A long search that leaves the solver less than this shows that the line does not win after all.
inline chess::Score refuted_below(const Settings& settings) {
    return pawns(settings.min_advantage - 0.3);
}

// The line's first move as the end of a solution, with the rest as its continuation.
puzzle::Branch last_move_of(const uci::Line& line);

// Whether a move of this score is accepted beside the best one.
bool is_accepted(chess::Score score, chess::Score best, int moves_left);

// Whether the turns that follow have shown one accepted move to be clearly better than another.
bool have_parted(const puzzle::Turn& turn);

// At most four pieces are left besides kings and pawns.
bool is_ending(const chess::Position& position);

// A capture, a promotion or a check.
bool is_forcing(const chess::Position& position, chess::Move move);

// A quiet move ends the puzzle: nothing is left for the solver to prove.
bool is_quiet(const chess::Position& position, chess::Move move, chess::Score score);

// A forcing move that loses material by static exchange.
bool is_sacrifice(const chess::Position& position, chess::Move move);

// Takes a free piece, or one worth clearly more than the taker.
bool is_grab(const chess::Position& position, chess::Move move);

// The same, as it looks before any counting: the piece is undefended, or worth clearly more.
bool is_plain_grab(const chess::Position& position, chess::Move move);

// Three plies of a solution: the solver's move, a reply, and the solver's answer to it.
struct Exchange {
    chess::Position position;
    chess::Move move;
    chess::Move reply;
    chess::Move answer;
};

// The reply defends nothing: it only offers the piece that the answer takes.
bool is_padding(const Exchange& plies);

// The reply throws a piece that was not lost at something much smaller, and the answer takes it.
bool is_desperado(const Exchange& plies);

// A capture of a piece, or a check, away from the square of the solver's move: the opponent strikes
// back, instead of recapturing.
bool is_counterblow(const chess::Position& moved, chess::Move move, chess::Move reply);

// The move plainly takes a free piece, and the answer adds no idea to that. `only_win` says that no
// other answer keeps the win.
bool is_bare_grab(const Exchange& plies, bool only_win);

} // namespace tactix::mine
