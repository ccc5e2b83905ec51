#include "mine/signs.hpp"

#include "mine/rules.hpp"
#include "mine/taste.hpp"

namespace tactix::mine {
namespace {

using Kind = Question::Kind;

constexpr double flag(bool is_so) {
    return is_so ? 1 : 0;
}

// Doublings of a look's size, from the shortest at a turn.
double depth_of(const Look& look) {
    return std::log2(static_cast<double>(look.nodes) / 4000);
}

// Straight near zero, and logarithmic beyond a fifth of a pawn: big surprises are rare, but do not
// die out as errors of measurement would.
double fat_tailed(double margin) {
    return std::asinh(5 * margin);
}

// How much of the way from one to the other a value has gone, in its own units.
double between(double value, double from, double to) {
    return std::clamp(value, from, to) - from;
}

double least_margin(const Reading& reading) {
    double least = 3;
    for (const Margin& margin : reading.margins) least = std::min(least, margin.size);
    return least;
}

// How far the line's score was rising, or falling, when its search ended.
double drift_of(const uci::Line& line) {
    return steady_pawns(line.heading.value_or(line.score)) - steady_pawns(line.score);
}

// How much of the margin the searches were about to take away.
double drift_against(const Look& look, const Reading& reading, FlawKind kind) {
    const auto rise = [&](std::size_t at) { return std::max(0.0, drift_of(look.lines[at])); };
    const auto fall = [&](std::size_t at) { return std::max(0.0, -drift_of(look.lines[at])); };
    switch (kind) {
    case FlawKind::good_move_rejected: return fall(0) + rise(reading.accepted);
    case FlawKind::bad_move_accepted: return fall(0) + rise(0) + fall(reading.accepted - 1);
    case FlawKind::no_advantage: return fall(0);
    case FlawKind::weak_defence: return rise(0) + fall(1);
    case FlawKind::no_mistake: break;
    }
    return rise(0);
}

// A reply's margin by the turns before it and after it, which were searched apart from it.
double foreseen_margin(const Question& reply, const Look& look, const Settings& settings) {
    return defence_margin(std::max(look.score(), reply.after), reply.before, settings).size;
}

// The share of the looks that accept other moves than the last does.
double share_that_differ(const Question& question, std::span<const Look> looks,
                         const Settings& settings) {
    const auto accepted = [&](const Look& look) {
        return std::span(look.lines).first(read(question, look, settings).accepted);
    };
    const auto last = accepted(looks.back());
    const auto differing = std::ranges::count_if(looks, [&](const Look& look) {
        return !std::ranges::is_permutation(accepted(look), last, {}, &uci::Line::move,
                                            &uci::Line::move);
    });
    return static_cast<double>(differing) / static_cast<double>(looks.size());
}

Signs signs_of_lead(const Question& lead, std::span<const Look> looks, const Settings& settings) {
    const chess::Position& position = lead.position;
    const Look& look = looks.back();
    const uci::Line& best = *std::ranges::max_element(look.lines, {}, &uci::Line::score);
    const double before = steady_pawns(lead.before);
    const double now = steady_pawns(best.score);
    // How far a score is beyond a win that is also a pawn more than there was.
    const auto gain = [&](double score) {
        return score - std::max(steady_pawns(pawns(settings.min_advantage)), before + 1);
    };
    const double hope = steady_pawns(highest_score(looks));
    const double later = std::max(now, steady_pawns(lead.after));
    const double too_good = before - steady_pawns(most_before(best.score, settings));
    return {"lead",
            {{"always", 1},
             {"short", between(gain(now), -1, 0)},
             {"short_and_deep", (between(gain(now), -1.5, 0) - 1.5) * (depth_of(look) + 2.5)},
             {"ahead", between(gain(now), 0, 1)},
             {"far_ahead", between(gain(now), 1, 3)},
             {"score", between(now, -3, 1)},
             {"hope", between(gain(hope), -1, 1) - between(gain(now), -1, 1)},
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

Signs signs_of_turn(const Question& turn, std::span<const Look> looks, const Settings& settings) {
    const Look& look = looks.back();
    const Reading reading = read(turn, look, settings);
    const bool too_many = reading.fault == Rejection::many_solutions;
    const double room = fat_tailed(std::min(least_margin(reading), too_many ? 0.0 : 3.0) - 0.4);
    const double best = steady_pawns(look.score());
    const double second = look.lines.size() > 1 ? steady_pawns(look.lines[1].score) : best - 3;
    return {"turn",
            {{"always", 1},
             {"room", room},
             {"room_and_depth", room * depth_of(look)},
             {"lead", between(best - second, 0, 1.5)},
             {"hope", flag(turn.played == 0) * between(steady_pawns(turn.before), 1, 4)},
             {"rising", between(drift_of(look.lines.front()), 0, 1)},
             {"falling", between(-drift_of(look.lines.front()), 0, 2)},
             {"rival_falling", between(-drift_of(look.lines.back()), 0, 1)},
             {"rival_wins", between(steady_pawns(look.lines.back().score), 1, 4)},
             {"too_many", flag(too_many)},
             {"no_danger", flag(reading.fault == Rejection::no_danger)},
             {"first", flag(turn.played == 0)},
             {"forcing", flag(is_forcing(turn.position, look.lines.front().move()))},
             {"ending", flag(is_ending(turn.position))}}};
}

// For a reply or a start.
Signs signs_of_check(const Question& question, std::span<const Look> looks,
                     const Settings& settings) {
    const Look& look = looks.back();
    const double room = fat_tailed(read(question, look, settings).margins.front().size - 0.3);
    const double reply = flag(question.kind == Kind::reply);
    return {"check",
            {{"always", 1},
             {"start", 1 - reply},
             {"room", room},
             {"room_and_depth", room * depth_of(look)},
             {"reply_room", reply * room},
             {"foreseen", reply * fat_tailed(foreseen_margin(question, look, settings) - 0.3)}}};
}

} // namespace

Signs signs_of_flaw(const Question& question, std::span<const Look> looks, const Margin& margin,
                    const Settings& settings) {
    const Look& look = looks.back();
    const Reading reading = read(question, look, settings);
    const auto is = [&](FlawKind kind) { return flag(margin.kind == kind); };
    const double rival = is(FlawKind::good_move_rejected);
    const double rivals_score = steady_pawns(look.lines.back().score);
    const double size = fat_tailed(margin.size);
    const double drift = drift_against(look, reading, margin.kind);
    const double foreseen = fat_tailed(foreseen_margin(question, look, settings));
    const bool is_turn = question.kind == Kind::turn;
    const double surprise = std::abs(steady_pawns(look.score()) - steady_pawns(question.before));
    const bool mates = mate_fits(look.score(), max_solver_moves - question.played);
    return {"flaw",
            {{"always", 1},
             {"margin", size},
             {"depth", depth_of(look)},
             {"margin_and_depth", size * depth_of(look)},
             {"drift", size - fat_tailed(margin.size - drift)},
             {"drifts", flag(drift > 0)},
             {"looks_differ", share_that_differ(question, looks, settings)},
             {"surprise", flag(is_turn && question.played > 0) * between(surprise, 0, 2)},
             {"grab", flag(is_turn && is_grab(question.position, look.lines.front().move()))},
             {"in_check", flag(question.position.in_check())},
             {"rival_margin", rival * size},
             {"rival_level", rival * between(rivals_score, -1, 1)},
             {"rival_wins", rival * between(rivals_score, 1, 4)},
             {"rival_of_several", rival * flag(reading.accepted > 1)},
             {"rival_of_mate", rival * flag(mates) * depth_of(look)},
             {"accepted", is(FlawKind::bad_move_accepted)},
             {"mistake", is(FlawKind::no_mistake)},
             {"defence_foreseen", is(FlawKind::weak_defence) * (foreseen - size)}}};
}

Signs signs_of_promise(const Question& question, std::span<const Look> looks,
                       const Settings& settings) {
    if (question.kind == Kind::lead) return signs_of_lead(question, looks, settings);
    if (question.kind == Kind::turn) return signs_of_turn(question, looks, settings);
    return signs_of_check(question, looks, settings);
}

} // namespace tactix::mine
