#include "mine/reading.hpp"

#include "mine/rules.hpp"

#include <utility>

namespace tactix::mine {
namespace {

using chess::Score;

// A win that is on its way is not given up because its score wanders by this much, in pawns.
constexpr double later_turn_slack = 0.1;
// In chances: what every rejected move of a save gives away. With less, the danger is past.
constexpr double first_danger = 0.3;
constexpr double later_danger = 0.2;

Score least_for(const Question& turn, const Settings& settings) {
    if (turn.goal == puzzle::Goal::hold) return puzzle::still_held;
    if (turn.goal == puzzle::Goal::mate) return Score::mate_in(turn.before.mate_moves() - 1);
    return pawns(settings.min_advantage - (turn.played > 0 ? later_turn_slack : 0));
}

std::optional<Rejection> fault_in_turn(const Question& turn, const Look& look, std::size_t accepted,
                                       const Settings& settings) {
    const Score best = look.score();
    const std::size_t choices = turn.position.legal_moves().size();
    if (best < least_for(turn, settings)) return Rejection::no_advantage;
    const bool too_many =
        std::cmp_greater(accepted, settings.max_accepted) && best != Score::mate_in(1);
    const bool no_wrong_move = accepted == choices && (choices > 1 || turn.played == 0);
    const bool long_mates =
        accepted > 1 && best.gives_mate() && !mate_fits(best, max_solver_moves - turn.played);
    if (too_many || long_mates || (no_wrong_move && turn.goal != puzzle::Goal::mate))
        return Rejection::many_solutions;
    if (turn.goal != puzzle::Goal::hold) return std::nullopt;
    if (turn.played == 0 && best >= pawns(settings.min_advantage)) return Rejection::no_danger;
    if (accepted < look.lines.size() && puzzle::given_away(look.lines[accepted].score, best) <
                                            (turn.played == 0 ? first_danger : later_danger)) {
        return Rejection::no_danger;
    }
    return std::nullopt;
}

Reading read_turn(const Question& turn, const Look& look, const Settings& settings) {
    const Score best = look.score();
    const int moves_left = max_solver_moves - turn.played;
    const auto accepted =
        static_cast<std::size_t>(std::ranges::count_if(look.lines, [&](const uci::Line& line) {
            return is_accepted(line.score, best, moves_left);
        }));
    Reading reading{fault_in_turn(turn, look, accepted, settings), accepted};
    if (look.proven) return reading;
    reading.margins = {advantage_margin(best, turn.goal, settings)};
    if (accepted < look.lines.size())
        reading.margins.push_back(rival_margin(best, look.lines[accepted].score, moves_left));
    if (accepted > 1)
        reading.margins.push_back(
            accepted_margin(best, look.lines[accepted - 1].score, moves_left));
    return reading;
}

Reading read_reply(const Question& reply, const Look& look, const Settings& settings) {
    const Score least = look.lines.back().score;
    Reading reading{.margins = {defence_margin(look.score(), least, settings)}};
    // A short search of the other defences may not see what the turn before has seen.
    if (puzzle::given_away(std::max(least, reply.before), look.score()) > settings.max_defence_loss)
        reading.fault = Rejection::unclear;
    return reading;
}

Reading read_start(const Question& start, Score before, const Settings& settings) {
    Reading reading{.margins = {mistake_margin(before, start.after, settings)}};
    if (before > most_before(start.after, settings)) {
        reading.fault = Rejection::already_winning;
    } else if (puzzle::given_away(before, start.after) < settings.min_swing) {
        reading.fault = Rejection::small_mistake;
    }
    return reading;
}

} // namespace

Reading read(const Question& question, const Look& look, const Settings& settings) {
    switch (question.kind) {
    case Question::Kind::turn: return read_turn(question, look, settings);
    case Question::Kind::reply: return read_reply(question, look, settings);
    case Question::Kind::start: return read_start(question, look.score(), settings);
    case Question::Kind::lead: break;
    }
    return {};
}

} // namespace tactix::mine
