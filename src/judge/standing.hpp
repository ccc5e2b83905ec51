#pragma once

#include "chess/score.hpp"
#include "judge/thresholds.hpp"
#include "puzzle/goal.hpp"

// What a score says about a position, for the side whose score it is.
namespace tactix::judge {

constexpr bool is_winning(chess::Score score) {
    return score.value() >= winning;
}

constexpr bool is_held(chess::Score score) {
    return score.value() >= held;
}

constexpr bool is_won_game(chess::Score score) {
    return score.value() >= won_game;
}

// Worse than level by more than a slight edge.
constexpr bool is_worse(chess::Score score) {
    return score.value() < -slight_edge;
}

// Whether the score is a mate that can be played out in so many moves.
constexpr bool mate_fits(chess::Score score, int moves_left = longest_counted_mate) {
    return score.gives_mate() && score.mate_moves() <= moves_left;
}

// The least that a search must give the best move of a puzzle with this goal.
chess::Score least_score(puzzle::Goal goal);

// How an explanation describes a position.
enum class Standing { lost, worse, level, better, won };

Standing standing_of(chess::Score score);

} // namespace tactix::judge
