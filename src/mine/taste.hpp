#pragma once

#include "mine/settle.hpp"
#include "puzzle/puzzle.hpp"

// What is too dull to ask. None of it needs an engine.
namespace tactix::mine {

// Three plies of a solution: the solver's move, a reply, and the solver's answer to it.
struct Exchange {
    chess::Position position;
    chess::Move move;
    chess::Move reply;
    chess::Move answer;
};

// Takes a free piece, or one worth clearly more than the taker.
bool is_grab(const chess::Position& position, chess::Move move);

// The reply defends nothing: it only offers the piece that the answer takes.
bool is_padding(const Exchange& plies);

// The move plainly takes a free piece, and the answer adds no idea to that. `only_win` says that no
// other answer keeps the win.
bool is_bare_grab(const Exchange& plies, bool only_win);

// Any other move gives the win away, or much of it.
bool is_only_win(const Settled& turn);

// One solution is over with a capture, and the main line only comes to the same by a longer way.
bool is_detour(const chess::Position& start, const puzzle::Turn& turn);

// This move of a later turn has won the material: a weaker defence would only spin the puzzle out.
bool is_decided(const chess::Position& start, const chess::Position& turn, chess::Move move);

// A saving move that needs no finding: it takes back, or moves an attacked piece away.
bool is_plain_defence(const chess::Position& before, chess::Move setup, chess::Move move);

// The main line wastes no time, and from the first turn it goes on if any branch does.
void choose_main_line(const chess::Position& position, bool is_first_turn, puzzle::Turn& turn);

} // namespace tactix::mine
