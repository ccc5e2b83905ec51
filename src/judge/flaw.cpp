#include "judge/flaw.hpp"

#include <cmath>

namespace tactix::judge {
namespace {

using chess::Score;

// In centipawns: the compressed scale is straight up to about the knee, and flat past its end.
constexpr double scale_knee = 300;
constexpr int scale_end = 3000;
// Mates shorter than this lie further out, by so many pawns for each move less.
constexpr int longest_told_mate = 12;
constexpr double pawns_a_mate_move = 0.3;

double compressed(double centipawns) {
    const double bounded = std::clamp<double>(centipawns, -scale_end, scale_end);
    return scale_knee / 100 * std::asinh(bounded / scale_knee);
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

double compressed_pawns(Score score) {
    const int sooner =
        score.is_mate() ? std::max(0, longest_told_mate - std::abs(score.mate_moves())) : 0;
    return compressed(score.value()) + std::copysign(sooner * pawns_a_mate_move, score.value());
}

Score most_before(Score after, const PuzzleThresholds& thresholds) {
    return Score::pawns(mate_fits(after) ? thresholds.max_before_mate : thresholds.max_before);
}

Margin rival_margin(Score best, Score rival, int moves_left) {
    const double limit = mate_fits(best, moves_left)
                             ? compressed_pawns(best) - (pawns_a_mate_move / 2)
                             : compressed(std::min(best.value(), scale_end) - as_good_margin - 0.5);
    return {FlawKind::good_move_rejected, limit - compressed_pawns(rival)};
}

Margin accepted_margin(Score best, Score worst, int moves_left) {
    const double limit = mate_fits(best, moves_left)
                             ? compressed_pawns(best) - (pawns_a_mate_move / 2)
                             : compressed(std::min<double>(best.value() - accepted_move_margin,
                                                           giving_away(best, inaccuracy_loss)));
    return {FlawKind::bad_move_accepted, compressed_pawns(worst) - limit};
}

Margin advantage_margin(Score best, puzzle::Goal goal, const PuzzleThresholds& thresholds) {
    const Score least =
        std::min(least_score(goal), Score::pawns(thresholds.min_advantage - advantage_slack));
    return {FlawKind::no_advantage, compressed_pawns(best) - compressed_pawns(least)};
}

Margin defence_margin(Score allowed, Score least, const PuzzleThresholds& thresholds) {
    const double limit = giving_away(
        allowed, std::max(weak_defence_loss, thresholds.max_defence_loss + defence_slack));
    return {FlawKind::weak_defence, compressed_pawns(least) - compressed(limit)};
}

Margin mistake_margin(Score before, Score after, const PuzzleThresholds& thresholds) {
    const double limit = std::min(most_before(after, thresholds).value() + double{search_slack},
                                  giving_away(after, thresholds.min_swing - swing_slack));
    return {FlawKind::no_mistake, compressed(limit) - compressed_pawns(before)};
}

} // namespace tactix::judge
