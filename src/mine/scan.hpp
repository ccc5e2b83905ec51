#pragma once

#include "mine/budget.hpp"
#include "mine/searcher.hpp"
#include "pgn/game.hpp"

namespace tactix::mine {

// A move that looks like a mistake.
struct Candidate {
    int ply = 0;
    chess::Position before;
    // Rough, and from the side of the player who can punish the move.
    chess::Score score_before;
    chess::Score score_after;
};

// Scores the game's positions cheaply, or takes the file's own scores. It errs towards keeping a
// move, since a later stage can drop it and none can bring it back.
std::vector<Candidate> scan_game(const pgn::Game& game, const Settings& settings,
                                 const Budget& budget, Searcher& searcher);

} // namespace tactix::mine
