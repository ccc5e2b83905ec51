#pragma once

#include "pgn/game.hpp"
#include "pgn/notation.hpp"
#include "pgn/transcript.hpp"

namespace tactix::pgn {

// Plays transcripts on a board, working out which language their piece letters are in.
class Replayer {
public:
    // Fills in `game`, whose tags are set, and gives its final position. After a fault in a
    // move, `game` has the moves before it.
    tl::expected<chess::Position, Fault> replay(const Transcript& transcript, Game& game);

private:
    [[nodiscard]] std::vector<const Language*>
    rivals_to_english(const Transcript& transcript) const;

    // Whether the last game that showed its language wrote R for the king.
    bool r_was_king_ = false;
};

} // namespace tactix::pgn
