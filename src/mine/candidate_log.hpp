#pragma once

#include "mine/settle.hpp"
#include "pgn/game.hpp"

namespace tactix::mine {

// All that was searched in one position of a game for one goal, and what came of it.
struct CandidateLog {
    // The position before the move that led to this one, and that move; a null move if none did.
    chess::Position before;
    chess::Move setup;
    chess::Position position;
    puzzle::Goal goal = puzzle::Goal::win;
    // For a tactic or a save: each question that was asked.
    std::vector<SettledQuestion> questions;
    // For a mistake to avoid: the move, and each search of the position.
    chess::Move played;
    std::vector<SearchSample> searches;
    // False where the scan saw too little in the position for it to be solved.
    bool is_pursued = true;
    // The main line of its puzzle, or why there is none.
    tl::expected<std::vector<chess::Move>, Rejection> outcome;
};

// What `tactix mine --explain` prints: each candidate's searches, and why it was kept or dropped.
std::string explain(std::span<const CandidateLog> logs);

} // namespace tactix::mine
