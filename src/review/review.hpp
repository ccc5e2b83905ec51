#pragma once

#include "judge/mistake.hpp"
#include "pgn/game.hpp"
#include "review/facts.hpp"

// One game from one player's side.
namespace tactix::review {

struct Review {
    pgn::Game game;
    // The score of each position, the first too, for the side to move.
    std::vector<chess::Score> scores;
    Facts facts;

    [[nodiscard]] chess::Color mover(std::size_t ply) const {
        return ply % 2 == 0 ? game.start.turn() : ~game.start.turn();
    }
    // The score for White of the position after so many plies.
    [[nodiscard]] chess::Score white_score(std::size_t plies) const {
        return mover(plies) == chess::Color::white ? scores[plies] : -scores[plies];
    }
    // What a move gave away, in winning chances.
    [[nodiscard]] double loss(std::size_t ply) const;
    // The mark that a move gets. A move of the player's that the miner searched and found no
    // mistake is at most an inaccuracy.
    [[nodiscard]] std::optional<judge::Severity> judgement(std::size_t ply) const;
    [[nodiscard]] double accuracy(chess::Color side) const;
    // The loser's costliest mistake; if nobody lost, either side's.
    [[nodiscard]] std::optional<std::size_t> turning_point() const;
};

// `scan` is the miner's quick score of each position, as in Review::scores. The deeper searches of
// the lessons correct it.
Review review_game(pgn::Game game, chess::Color side, std::vector<chess::Score> scan,
                   std::span<const Lesson> lessons);

} // namespace tactix::review
