#include "mine/graph.hpp"

#include "base/lists.hpp"

#include <cmath>

namespace tactix::mine {
namespace {

using chess::Score;

// The score, or the nearest to it that differs from its neighbour's by less than a mark. It never
// becomes a mate, which no search of its own position has seen.
Score close_to(Score neighbour, Score score) {
    if (std::abs(judge::given_away(score, neighbour)) <= judge::greatest_unmarked_loss)
        return score;
    const int centre = std::clamp(neighbour.value(), -judge::like_a_mate, judge::like_a_mate);
    return Score::centipawns(
        std::clamp(score.value(), centre - judge::as_good_margin, centre + judge::as_good_margin));
}

} // namespace

std::vector<Score> graph_of(std::vector<GraphPoint> points, const judge::Comparisons& comparisons) {
    std::vector<bool> is_fixed = base::transformed(points, &GraphPoint::is_exact);
    // Between two marked moves the higher score is taken, so that the graph falls at both.
    const auto fix = [&](std::size_t at, Score score) {
        if (points[at].is_exact) return;
        points[at].score = is_fixed[at] ? std::max(points[at].score, score) : score;
        is_fixed[at] = true;
    };
    for (const auto& [ply, comparison] : comparisons) {
        if (!comparison.severity()) continue;
        fix(ply, *comparison.other.score);
        fix(ply + 1, judge::score_after_move(*comparison.played.score));
    }
    for (std::size_t at = points.size() - 1; at-- > 0;) {
        if (is_fixed[at]) continue;
        const Score hindsight = judge::score_of_move(points[at + 1].score);
        const bool follows =
            points[at].best_was_played && !hindsight.is_mate() && !points[at].score.is_mate();
        points[at].score = follows ? hindsight : close_to(hindsight, points[at].score);
    }
    for (std::size_t at = 1; at < points.size(); ++at) {
        if (is_fixed[at]) continue;
        points[at].score =
            close_to(judge::score_after_move(points[at - 1].score), points[at].score);
    }
    return base::transformed(points, &GraphPoint::score);
}

} // namespace tactix::mine
