#pragma once

#include "mine/inquest.hpp"
#include "pgn/game.hpp"

namespace tactix::mine {

// A position of a game in which the side to move has a choice, and what is known of it so far.
struct Lead {
    // Where the move that led here stands in the game's moves.
    int ply = 0;
    chess::Position before;
    chess::Move setup;
    Question question;
    // The survey's, and then the file's own evaluation, if it gives one that can be used.
    std::vector<Look> looks;
};

// Searches every position of the game very briefly.
std::vector<Lead> survey_game(const pgn::Game& game, const Settings& settings, const Budget& budget,
                              Searcher& searcher);

// The first turn of a lead that may be a tactic, or may need saving. Both err towards keeping it,
// since a later step can drop it and none can bring it back.
std::optional<Question> suspect_tactic(const Lead& lead, Inquest& inquest);
std::optional<Question> suspect_danger(const Lead& lead, Inquest& inquest);

// The same for a lead that is settled, whether it was kept or not.
Question first_turn_of(const Settled& lead);

} // namespace tactix::mine
