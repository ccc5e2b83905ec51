#pragma once

#include "puzzle/puzzle.hpp"

// The rules for what is too dull to ask. None of them needs an engine.
namespace tactix::mine {

// Three plies of a solution: the solver's move, a reply, and the solver's answer to it.
struct ThreePlies {
    chess::Position position;
    chess::Move move;
    chess::Move reply;
    chess::Move answer;
};

// A "grab": the move takes a free piece, or one worth clearly more than the taker.
bool is_grab(const chess::Position& position, chess::Move move);

// The reply defends nothing: it only offers the piece that the answer takes.
bool is_padding(const ThreePlies& plies);

// The move plainly takes a free piece, and the answer adds no idea to that. `only_win` says that no
// other answer keeps the win.
bool is_bare_grab(const ThreePlies& plies, bool only_win);

// Whether one accepted move ends the puzzle with a capture, so that the main line only comes to the
// same by a longer way.
bool is_detour(const chess::Position& start, const puzzle::Turn& turn);

// Whether the solver has won material since `start`, once this move of a later turn is played.
// Trying a weaker defence would then only spin the puzzle out.
bool has_won_material(const chess::Position& start, const chess::Position& turn, chess::Move move);

// A saving move that needs no finding: it takes back, or moves an attacked piece away.
bool is_plain_defence(const chess::Position& before, chess::Move setup, chess::Move move);

// Puts first the branch that makes the best main line: one without a pointless check and, at the
// first turn, one that goes on.
void choose_main_line(const chess::Position& position, bool is_first_turn, puzzle::Turn& turn);

} // namespace tactix::mine
