#include "mine/clarity.hpp"

#include "mine/rules.hpp"

#include <limits>

namespace tactix::mine {
namespace {

constexpr int never_clear = std::numeric_limits<int>::max();

bool is_free_choice(const SettledQuestion& turn) {
    return turn.question.goal == puzzle::Goal::win && turn.assessment.accepted > 1;
}

} // namespace

int lead_lacking(const SettledQuestion& turn) {
    const uci::Line* rival = turn.rival();
    if (rival == nullptr || turn.mates()) return 0;
    if (rival->score.value() >= judge::wins_anyway) return never_clear;
    const int needed = rival_may_do(turn) ? judge::clear_lead_on_good_rival : judge::clear_lead;
    return needed - (turn.score().value() - rival->score.value());
}

int clarity_lacking(const SettledQuestion& settled, const SearchLimits& limits) {
    if (!limits.wants_clear_turns || settled.question.kind != Question::Kind::turn) return 0;
    // Of two moves that score alike there, often only one wins.
    if (is_free_choice(settled) && !settled.mates() && is_bare_ending(settled.question.position))
        return never_clear;
    const int slack = settled.samples.back().nodes >= limits.most_nodes ? judge::lead_slack : 0;
    // The score of a game that is only just held mostly goes on falling.
    const int hold_lacking = settled.question.goal == puzzle::Goal::hold
                                 ? -judge::slight_edge - settled.score().value()
                                 : 0;
    return std::max({0, lead_lacking(settled) - slack, hold_lacking});
}

// A deep search faults a bare ending more often than the model expects, and hardly ever a turn
// elsewhere that has one winning move with a clear lead.
double risk_allowed(const SettledQuestion& settled, const SearchLimits& limits,
                    std::int64_t nodes) {
    constexpr double factor_for_bare_ending = 0.5;
    constexpr double factor_for_only_win = 2;
    const Question& question = settled.question;
    const double usual = limits.risk_at(nodes);
    if (!limits.proves || !limits.wants_clear_turns || question.goal != puzzle::Goal::win)
        return usual;
    if (is_bare_ending(question.position)) return usual * factor_for_bare_ending;
    const bool is_only_answer = question.kind == Question::Kind::turn &&
                                settled.assessment.accepted == 1 && !rival_may_do(settled);
    return is_only_answer ? usual * factor_for_only_win : usual;
}

// A turn with several answers leaves less to find, costs more, and is more often flawed.
double share_for_answers(const SettledQuestion& turn, const SearchLimits& limits) {
    constexpr double share_of_free_choice = 0.2;
    return limits.wants_clear_turns && is_free_choice(turn) ? share_of_free_choice : 1;
}

bool rival_may_do(const SettledQuestion& turn) {
    const int least = turn.question.goal == puzzle::Goal::hold
                          ? judge::no_longer_held - judge::search_slack
                          : judge::no_longer_winning;
    return turn.rival() != nullptr && turn.rival()->score.value() >= least;
}

} // namespace tactix::mine
