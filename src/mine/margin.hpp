#pragma once

#include "mine/question.hpp"
#include "mine/settings.hpp"

// What makes a puzzle unsound. Mining forecasts these margins, and a deep check measures them.
namespace tactix::mine {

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

// How far a score is from showing a flaw, in steady pawns. Below zero, it shows it.
struct Margin {
    FlawKind kind;
    double size;
};

// Pawns near level, and ever less for each one further out, where scores drift more. Mates lie
// beyond every other score, and a shorter one beyond a longer.
double steady_pawns(chess::Score score);

// All but the first allow a little more than the settings do: two searches never agree exactly.
Margin rival_margin(chess::Score best, chess::Score rival, int moves_left);
Margin accepted_margin(chess::Score best, chess::Score worst, int moves_left);
Margin advantage_margin(chess::Score best, puzzle::Goal goal, const Settings& settings);
// The reply allows one score, and the best other defence the second.
Margin defence_margin(chess::Score allowed, chess::Score least, const Settings& settings);
Margin mistake_margin(chess::Score before, chess::Score after, const Settings& settings);

} // namespace tactix::mine
