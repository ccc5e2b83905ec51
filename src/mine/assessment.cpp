#include "mine/assessment.hpp"

#include "mine/rules.hpp"

#include <utility>

namespace tactix::mine {
namespace {

using chess::Score;

Score least_for(const Question& turn, const Settings& settings) {
    if (turn.goal == puzzle::Goal::hold) return Score::centipawns(judge::held);
    if (turn.goal == puzzle::Goal::mate) return Score::mate_in(turn.before.mate_moves() - 1);
    return Score::pawns(settings.thresholds.min_advantage -
                        (turn.played > 0 ? judge::later_turn_slack : 0));
}

std::optional<Rejection> rejection_of_turn(const Question& turn, const SearchSample& sample,
                                           std::size_t accepted, const Settings& settings) {
    const Score best = sample.score();
    const std::size_t choices = turn.position.legal_moves().size();
    if (best < least_for(turn, settings)) return Rejection::no_advantage;
    const bool too_many =
        std::cmp_greater(accepted, settings.max_accepted) && best != Score::mate_in(1);
    const bool no_wrong_move = accepted == choices && (choices > 1 || turn.played == 0);
    const bool long_mates = accepted > 1 && best.gives_mate() &&
                            !judge::mate_fits(best, max_solver_moves - turn.played);
    if (too_many || long_mates || (no_wrong_move && turn.goal != puzzle::Goal::mate))
        return Rejection::many_solutions;
    if (turn.goal != puzzle::Goal::hold) return std::nullopt;
    if (turn.played == 0 && best >= Score::pawns(settings.thresholds.min_advantage))
        return Rejection::no_danger;
    if (accepted < sample.lines.size() &&
        judge::given_away(sample.lines[accepted].score, best) <
            (turn.played == 0 ? judge::first_danger_loss : judge::later_danger_loss)) {
        return Rejection::no_danger;
    }
    return std::nullopt;
}

Assessment assess_turn(const Question& turn, const SearchSample& sample, const Settings& settings) {
    const Score best = sample.score();
    const int moves_left = max_solver_moves - turn.played;
    const auto accepted =
        static_cast<std::size_t>(std::ranges::count_if(sample.lines, [&](const uci::Line& line) {
            return judge::is_as_good(line.score, best, moves_left);
        }));
    Assessment assessment{rejection_of_turn(turn, sample, accepted, settings), accepted};
    if (sample.proven) return assessment;
    assessment.margins = {judge::advantage_margin(best, turn.goal, settings.thresholds)};
    if (accepted < sample.lines.size())
        assessment.margins.push_back(
            judge::rival_margin(best, sample.lines[accepted].score, moves_left));
    if (accepted > 1)
        assessment.margins.push_back(
            judge::accepted_margin(best, sample.lines[accepted - 1].score, moves_left));
    return assessment;
}

// A search that gives a reply a lower score than the turn after it has proved has overlooked
// something, unless it is the longer one and has found the same answer.
bool is_outweighed(const SearchSample& sample, const std::optional<ProvedAnswer>& answer) {
    if (!answer) return false;
    const std::vector<chess::Move>& line = sample.lines.front().moves;
    return sample.nodes <= answer->nodes || line.size() < 2 || line[1] != answer->move;
}

Assessment assess_reply(const Question& reply, const SearchSample& sample,
                        const Settings& settings) {
    const Score least = sample.lines.back().score;
    const Score allowed = is_outweighed(sample, reply.answer)
                              ? std::max(sample.score(), reply.after)
                              : sample.score();
    Assessment assessment{.margins = {judge::defence_margin(allowed, least, settings.thresholds)}};
    // A short search of the other defences may miss the win that the turn before has seen, so that
    // score counts too.
    constexpr std::int64_t first_long_sample = 128'000;
    const Score strongest =
        sample.nodes < first_long_sample ? std::max(least, reply.before) : least;
    if (judge::given_away(strongest, allowed) > settings.thresholds.max_defence_loss)
        assessment.rejection = Rejection::unclear;
    return assessment;
}

Assessment assess_setup(const Question& setup, Score before, const Settings& settings) {
    Assessment assessment{
        .margins = {judge::mistake_margin(before, setup.after, settings.thresholds)}};
    if (before > judge::most_before(setup.after, settings.thresholds)) {
        assessment.rejection = Rejection::already_winning;
    } else if (judge::given_away(before, setup.after) < settings.thresholds.min_swing) {
        assessment.rejection = Rejection::small_mistake;
    }
    return assessment;
}

} // namespace

Assessment assess(const Question& question, const SearchSample& sample, const Settings& settings) {
    switch (question.kind) {
    case Question::Kind::turn: return assess_turn(question, sample, settings);
    case Question::Kind::reply: return assess_reply(question, sample, settings);
    case Question::Kind::setup: return assess_setup(question, sample.score(), settings);
    case Question::Kind::candidate: break;
    }
    return {};
}

} // namespace tactix::mine
