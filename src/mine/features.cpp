#include "mine/features.hpp"

#include "mine/dullness.hpp"
#include "mine/rules.hpp"

namespace tactix::mine {
namespace {

using judge::compressed_pawns;
using judge::FlawKind;
using Kind = Question::Kind;

constexpr double flag(bool is_so) {
    return is_so ? 1 : 0;
}

// The sample's size, in doublings from the smallest that a turn gets.
double depth_of(const SearchSample& sample) {
    return std::log2(static_cast<double>(sample.nodes) / 4000);
}

// A margin on a scale that is straight near zero, and logarithmic beyond a fifth of a pawn: big
// changes of score are rare, but far less rare than a normal distribution would have it.
double fat_tailed(double margin) {
    return std::asinh(5 * margin);
}

// How far the value lies above `from`, but no further than `to`: one segment of a piecewise linear
// model.
double between(double value, double from, double to) {
    return std::clamp(value, from, to) - from;
}

double least_margin(const Assessment& assessment) {
    double least = 3;
    for (const judge::Margin& margin : assessment.margins) least = std::min(least, margin.size);
    return least;
}

// How far the line's score was rising, or falling, when its search ended.
double drift_of(const uci::Line& line) {
    return compressed_pawns(line.last_bound.value_or(line.score)) - compressed_pawns(line.score);
}

// By how much the margin was shrinking when the searches were cut short.
double drift_against(const SearchSample& sample, const Assessment& assessment, FlawKind kind) {
    const auto rise = [&](std::size_t at) { return std::max(0.0, drift_of(sample.lines[at])); };
    const auto fall = [&](std::size_t at) { return std::max(0.0, -drift_of(sample.lines[at])); };
    switch (kind) {
    case FlawKind::good_move_rejected: return fall(0) + rise(assessment.accepted);
    case FlawKind::bad_move_accepted: return fall(0) + rise(0) + fall(assessment.accepted - 1);
    case FlawKind::no_advantage: return fall(0);
    case FlawKind::weak_defence: return rise(0) + fall(1);
    case FlawKind::no_mistake: break;
    }
    return rise(0);
}

// A reply's margin as the turns before and after it have it, whose searches are independent of its
// own.
double foreseen_margin(const Question& reply, const SearchSample& sample,
                       const Settings& settings) {
    return judge::defence_margin(std::max(sample.score(), reply.after), reply.before,
                                 settings.thresholds)
        .size;
}

// The share of the samples that accept other moves than the last does.
double share_that_differ(const Question& question, std::span<const SearchSample> samples,
                         const Settings& settings) {
    const auto accepted = [&](const SearchSample& sample) {
        return std::span(sample.lines).first(assess(question, sample, settings).accepted);
    };
    const auto last = accepted(samples.back());
    const auto differing = std::ranges::count_if(samples, [&](const SearchSample& sample) {
        return !std::ranges::is_permutation(accepted(sample), last, {}, &uci::Line::move,
                                            &uci::Line::move);
    });
    return static_cast<double>(differing) / static_cast<double>(samples.size());
}

Features candidate_features(const Question& candidate, std::span<const SearchSample> samples,
                            const Settings& settings) {
    const chess::Position& position = candidate.position;
    const SearchSample& sample = samples.back();
    const uci::Line& best = *std::ranges::max_element(sample.lines, {}, &uci::Line::score);
    const double before = compressed_pawns(candidate.before);
    const double now = compressed_pawns(best.score);
    // How far a score is beyond a win that is also a pawn more than there was.
    const auto gain = [&](double score) {
        return score -
               std::max(compressed_pawns(chess::Score::pawns(settings.thresholds.min_advantage)),
                        before + 1);
    };
    const double highest = compressed_pawns(highest_line(samples).score);
    const double later = std::max(now, compressed_pawns(candidate.after));
    const double too_good =
        before - compressed_pawns(judge::most_before(best.score, settings.thresholds));
    return {"candidate",
            {{"always", 1},
             {"short", between(gain(now), -1, 0)},
             {"short_and_deep", (between(gain(now), -1.5, 0) - 1.5) * (depth_of(sample) + 2.5)},
             {"ahead", between(gain(now), 0, 1)},
             {"far_ahead", between(gain(now), 1, 3)},
             {"score", between(now, -3, 1)},
             {"highest", between(gain(highest), -1, 1) - between(gain(now), -1, 1)},
             {"later", between(gain(later), -2, 1) - between(gain(now), -2, 1)},
             {"nearly_won_before", between(too_good, -1, 0)},
             {"won_before", between(too_good, 0, 2)},
             {"lost_before", between(-before, 0, 3)},
             {"rising", between(drift_of(best), 0, 1)},
             {"falling", between(-drift_of(best), 0, 2)},
             {"forcing", flag(is_forcing(position, best.move()))},
             {"check", flag(position.gives_check(best.move()))},
             {"grab", flag(settings.min_moves > 1 && is_grab(position, best.move()))},
             {"ending", flag(is_ending(position))}}};
}

Features turn_features(const Question& turn, std::span<const SearchSample> samples,
                       const Settings& settings) {
    const SearchSample& sample = samples.back();
    const Assessment assessment = assess(turn, sample, settings);
    const bool too_many = assessment.rejection == Rejection::many_solutions;
    const double room = fat_tailed(std::min(least_margin(assessment), too_many ? 0.0 : 3.0) - 0.4);
    const double best = compressed_pawns(sample.score());
    const double second =
        sample.lines.size() > 1 ? compressed_pawns(sample.lines[1].score) : best - 3;
    return {"turn",
            {{"always", 1},
             {"room", room},
             {"room_and_depth", room * depth_of(sample)},
             {"gap_to_second", between(best - second, 0, 1.5)},
             {"highest", flag(turn.played == 0) * between(compressed_pawns(turn.before), 1, 4)},
             {"rising", between(drift_of(sample.lines.front()), 0, 1)},
             {"falling", between(-drift_of(sample.lines.front()), 0, 2)},
             {"rival_falling", between(-drift_of(sample.lines.back()), 0, 1)},
             {"rival_wins", between(compressed_pawns(sample.lines.back().score), 1, 4)},
             {"too_many", flag(too_many)},
             {"no_danger", flag(assessment.rejection == Rejection::no_danger)},
             {"first", flag(turn.played == 0)},
             {"forcing", flag(is_forcing(turn.position, sample.lines.front().move()))},
             {"ending", flag(is_ending(turn.position))}}};
}

// For a reply or a setup move.
Features check_features(const Question& question, std::span<const SearchSample> samples,
                        const Settings& settings) {
    const SearchSample& sample = samples.back();
    const double room = fat_tailed(assess(question, sample, settings).margins.front().size - 0.3);
    const double reply = flag(question.kind == Kind::reply);
    return {"check",
            {{"always", 1},
             {"setup", 1 - reply},
             {"room", room},
             {"room_and_depth", room * depth_of(sample)},
             {"reply_room", reply * room},
             {"foreseen", reply * fat_tailed(foreseen_margin(question, sample, settings) - 0.3)}}};
}

} // namespace

Features flaw_features(const Question& question, std::span<const SearchSample> samples,
                       const judge::Margin& margin, const Settings& settings) {
    const SearchSample& sample = samples.back();
    const Assessment assessment = assess(question, sample, settings);
    const auto is = [&](FlawKind kind) { return flag(margin.kind == kind); };
    const double rival = is(FlawKind::good_move_rejected);
    const double rivals_score = compressed_pawns(sample.lines.back().score);
    const double size = fat_tailed(margin.size);
    const double drift = drift_against(sample, assessment, margin.kind);
    const double foreseen = fat_tailed(foreseen_margin(question, sample, settings));
    const bool is_turn = question.kind == Kind::turn;
    const double surprise =
        std::abs(compressed_pawns(sample.score()) - compressed_pawns(question.before));
    const bool mates = judge::mate_fits(sample.score(), max_solver_moves - question.played);
    return {"flaw",
            {{"always", 1},
             {"margin", size},
             {"depth", depth_of(sample)},
             {"margin_and_depth", size * depth_of(sample)},
             {"drift", size - fat_tailed(margin.size - drift)},
             {"drifts", flag(drift > 0)},
             {"samples_differ", share_that_differ(question, samples, settings)},
             {"surprise", flag(is_turn && question.played > 0) * between(surprise, 0, 2)},
             {"grab", flag(is_turn && is_grab(question.position, sample.lines.front().move()))},
             {"in_check", flag(question.position.in_check())},
             {"rival_margin", rival * size},
             {"rival_level", rival * between(rivals_score, -1, 1)},
             {"rival_wins", rival * between(rivals_score, 1, 4)},
             {"rival_of_several", rival * flag(assessment.accepted > 1)},
             {"rival_of_mate", rival * flag(mates) * depth_of(sample)},
             {"accepted", is(FlawKind::bad_move_accepted)},
             {"mistake", is(FlawKind::no_mistake)},
             {"defence_foreseen", is(FlawKind::weak_defence) * (foreseen - size)}}};
}

Features keep_features(const Question& question, std::span<const SearchSample> samples,
                       const Settings& settings) {
    if (question.kind == Kind::candidate) return candidate_features(question, samples, settings);
    if (question.kind == Kind::turn) return turn_features(question, samples, settings);
    return check_features(question, samples, settings);
}

} // namespace tactix::mine
