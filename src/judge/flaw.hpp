#pragma once

#include "judge/standing.hpp"

// What makes a puzzle unsound. Mining forecasts these margins, and a deep check measures them.
namespace tactix::judge {

enum class FlawKind {
    good_move_rejected,
    bad_move_accepted,
    no_advantage,
    weak_defence,
    no_mistake
};
inline constexpr std::array flaw_kinds{FlawKind::good_move_rejected, FlawKind::bad_move_accepted,
                                       FlawKind::no_advantage, FlawKind::weak_defence,
                                       FlawKind::no_mistake};

std::string_view name(FlawKind kind);

// How far scores are from showing a flaw, in compressed pawns. Below zero, they show it.
struct Margin {
    FlawKind kind;
    double size;
};

// The score in pawns, on a scale that shrinks far from level, where scores drift more, so that
// noise is about the same size everywhere. Mates lie beyond every other score, and a shorter mate
// beyond a longer one.
double compressed_pawns(chess::Score score);

// The most that the solver may have had before a setup move that leaves the score `after`.
chess::Score most_before(chess::Score after, const PuzzleThresholds& thresholds);

// The rival is the best move that is not accepted.
Margin rival_margin(chess::Score best, chess::Score rival, int moves_left);
// `worst` is the worst move that is accepted.
Margin accepted_margin(chess::Score best, chess::Score worst, int moves_left);
// Whether the best move achieves the goal.
Margin advantage_margin(chess::Score best, puzzle::Goal goal, const PuzzleThresholds& thresholds);
// The stored reply leaves the solver `allowed`, and the best other defence leaves `least`.
Margin defence_margin(chess::Score allowed, chess::Score least, const PuzzleThresholds& thresholds);
// Whether the setup move was a real mistake, by the solver's scores around it.
Margin mistake_margin(chess::Score before, chess::Score after, const PuzzleThresholds& thresholds);

} // namespace tactix::judge
