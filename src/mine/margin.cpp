#include "mine/margin.hpp"

#include "mine/rules.hpp"

namespace tactix::mine {
namespace {

using chess::Score;

// The scale is straight up to about the first, in centipawns, and ends at the second.
constexpr double steady_knee = 300;
constexpr int steady_end = 3000;
constexpr int longest_told_mate = 12;
constexpr double steady_pawns_a_move = 0.3;

// What a deep search may say beyond the settings: in pawns, then in chances.
constexpr double advantage_slack = 0.3;
constexpr double before_slack = 0.5;
constexpr double swing_slack = 0.05;
constexpr double defence_slack = 0.02;

double steady(double centipawns) {
    const double bounded = std::clamp<double>(centipawns, -steady_end, steady_end);
    return steady_knee / 100 * std::asinh(bounded / steady_knee);
}

// The score whose chances are so much less than this one's, in centipawns.
double giving_away(Score score, double chances) {
    const double left = std::max(score.chances() - chances, -0.999);
    return 2 * std::atanh(std::min(left, 0.999)) / Score::chances_slope;
}

} // namespace

std::string_view name(FlawKind kind) {
    constexpr std::array<std::string_view, flaw_kinds.size()> names{
        "good_move_rejected", "bad_move_accepted", "no_advantage", "weak_defence", "no_mistake"};
    return names.at(static_cast<std::size_t>(kind));
}

double steady_pawns(Score score) {
    const int sooner =
        score.is_mate() ? std::max(0, longest_told_mate - std::abs(score.mate_moves())) : 0;
    return steady(score.value()) + std::copysign(sooner * steady_pawns_a_move, score.value());
}

Margin rival_margin(Score best, Score rival, int moves_left) {
    const double limit = mate_fits(best, moves_left)
                             ? steady_pawns(best) - (steady_pawns_a_move / 2)
                             : steady(std::min(best.value(), steady_end) - half_pawn - 0.5);
    return {FlawKind::good_move_rejected, limit - steady_pawns(rival)};
}

Margin accepted_margin(Score best, Score worst, int moves_left) {
    const double limit = mate_fits(best, moves_left)
                             ? steady_pawns(best) - (steady_pawns_a_move / 2)
                             : steady(std::min<double>(best.value() - (2 * half_pawn),
                                                       giving_away(best, puzzle::harmless)));
    return {FlawKind::bad_move_accepted, steady_pawns(worst) - limit};
}

Margin advantage_margin(Score best, puzzle::Goal goal, const Settings& settings) {
    const Score least =
        std::min(puzzle::rules_of(goal).least, pawns(settings.min_advantage - advantage_slack));
    return {FlawKind::no_advantage, steady_pawns(best) - steady_pawns(least)};
}

Margin defence_margin(Score allowed, Score least, const Settings& settings) {
    const double limit = giving_away(allowed, settings.max_defence_loss + defence_slack);
    return {FlawKind::weak_defence, steady_pawns(least) - steady(limit)};
}

Margin mistake_margin(Score before, Score after, const Settings& settings) {
    const double limit = std::min(most_before(after, settings).value() + (100 * before_slack),
                                  giving_away(after, settings.min_swing - swing_slack));
    return {FlawKind::no_mistake, steady(limit) - steady_pawns(before)};
}

} // namespace tactix::mine
