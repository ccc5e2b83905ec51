#pragma once

#include "judge/mistake.hpp"
#include "puzzle/puzzle.hpp"

#include <map>

// What searches made of a game's moves: the miner finds it, and a review is made of it.
namespace tactix::judge {

// A move of a game beside the best other move of the same position. Each has a score, for their
// player, and a short line as its continuation.
struct Comparison {
    puzzle::Branch played;
    puzzle::Branch other;
    // What the move played gives away, less any doubt.
    double loss = 0;

    [[nodiscard]] std::optional<Severity> severity() const { return severity_of(loss); }
    // Whether the other move is a short mate, and the move played a slower one or none.
    [[nodiscard]] bool misses_mate() const;
    // Whether any other move would have been a blunder.
    [[nodiscard]] bool is_only_move() const { return is_blunder(*played.score, *other.score); }

    bool operator==(const Comparison&) const = default;
};

// Where a scan suspected the move, `scanned_loss` is its figure.
Comparison compare(puzzle::Branch played, puzzle::Branch other,
                   std::optional<double> scanned_loss = {});

// By the move's place in the game, from 0.
using Comparisons = std::map<std::size_t, Comparison>;

struct Scrutiny {
    // Of each position, the first too, for the side to move.
    std::vector<chess::Score> scores;
    // Of the moves that are marked, that miss a mate, or that are only moves.
    Comparisons comparisons;

    bool operator==(const Scrutiny&) const = default;
};

// A move's score as that of the position after it, for the opponent; and the reverse.
chess::Score score_after_move(chess::Score of_move);
chess::Score score_of_move(chess::Score after_move);

// The first branch of a solution, with the rest of its main line as the continuation.
puzzle::Branch as_one_line(const puzzle::Turn& solution);

// Whether the last of a game's positions is on the board for the third time.
bool ends_by_repetition(std::span<const chess::Position> positions);

// As databases and the cluster keep them: the place, the loss and the two branches of each, as in
// "4 0.98 g2g4:#-1.d8h4 e2e4:-40.b8c6;".
std::string encode_comparisons(const Comparisons& comparisons);
// Nothing if the text is malformed, or does not fit the game.
std::optional<Comparisons> decode_comparisons(std::string_view text,
                                              std::span<const chess::Position> positions,
                                              std::span<const chess::Move> moves);

} // namespace tactix::judge
