#pragma once

#include "mine/search_context.hpp"
#include "pgn/game.hpp"

namespace tactix::mine {

// A position of a game in which the side to move has a choice, and what is known of it so far.
struct Candidate {
    // Where the move that led here stands in the game's moves.
    int ply = 0;
    chess::Position before;
    chess::Move setup;
    Question question;
    // The scan's sample, and then one made of the file's own evaluation, if that can be used.
    std::vector<SearchSample> samples;
    // How the game went on, if by force.
    std::optional<uci::Line> sequel;
};

// The scan searches every position of the game briefly. It gives the best line of each, for the
// side to move; where the game is over, that has a score and no move. A game gets one of these two,
// and the second serves its tactics as well.
std::vector<uci::Line> scan_for_tactics(const pgn::Game& game, std::int64_t nodes,
                                        Searcher& searcher);
std::vector<uci::Line> scan_for_mistakes(const pgn::Game& game, std::int64_t nodes,
                                         Searcher& searcher);

// A scan that is longer than the budget's counts as no longer, so that the same samples follow it.
std::vector<Candidate> candidates_in(const pgn::Game& game, std::span<const uci::Line> scan,
                                     const Settings& settings, const Budget& budget);

// The question for a candidate's first turn, if it may be a tactic, or may need saving. Both err
// towards keeping the candidate, since a later step can drop it and none can bring it back.
std::optional<Question> suspect_tactic(const Candidate& candidate, SearchContext& context);
std::optional<Question> suspect_danger(const Candidate& candidate, SearchContext& context);

// The question for the first turn of a candidate that is settled, whether it was kept or not.
Question first_turn_of(const SettledQuestion& candidate);

} // namespace tactix::mine
