#pragma once

#include "judge/scrutiny.hpp"
#include "pgn/game.hpp"
#include "review/facts.hpp"

// One game from one player's side.
namespace tactix::review {

struct Review : judge::Scrutiny {
    pgn::Game game;
    Facts facts;
    // It was stored before reviews had comparisons, and has only those of its lessons.
    bool is_outdated = false;

    [[nodiscard]] chess::Color mover(std::size_t ply) const {
        return ply % 2 == 0 ? game.start.turn() : ~game.start.turn();
    }
    // The score for White of the position after so many plies.
    [[nodiscard]] chess::Score white_score(std::size_t plies) const {
        return mover(plies) == chess::Color::white ? scores[plies] : -scores[plies];
    }
    // Null for a move of which there is nothing to say.
    [[nodiscard]] const judge::Comparison* comparison(std::size_t ply) const;
    // The mark that a move gets, which only a comparison can give it.
    [[nodiscard]] std::optional<judge::Severity> judgement(std::size_t ply) const;
    // What a move gave away, in winning chances. Without a mark, it is the graph's small step.
    [[nodiscard]] double loss(std::size_t ply) const;
    // Whether it is marked, and its player was winning before it and is not after it.
    [[nodiscard]] bool throws_win_away(std::size_t ply) const;
    [[nodiscard]] double accuracy(chess::Color side) const;
    // The loser's costliest mistake; if nobody lost, either side's.
    [[nodiscard]] std::optional<std::size_t> turning_point() const;
    // The player's turn from which the game was won, for the last time that it was.
    [[nodiscard]] std::optional<std::size_t> won_from() const;
    // The turn of the player's costliest mistake. If they were hardly holding by then, the last
    // turn shortly before it at which they were.
    [[nodiscard]] std::optional<std::size_t> lost_from() const;
};

Review review_game(pgn::Game game, chess::Color side, judge::Scrutiny scrutiny,
                   std::span<const Lesson> lessons);

// What an outdated review can mark, as the miner has searched those positions.
judge::Comparisons comparisons_in(std::span<const Lesson> lessons);

} // namespace tactix::review
