#include "mine/clarity.hpp"

#include "mine/rules.hpp"

#include <limits>

namespace tactix::mine {
namespace {

int lead_lacking(const SettledQuestion& turn, int allowance) {
    const uci::Line* rival = turn.rival();
    if (rival == nullptr || judge::mate_fits(turn.score(), max_solver_moves - turn.question.played))
        return 0;
    if (rival->score.value() >= judge::wins_anyway) return std::numeric_limits<int>::max();
    const int needed = rival_may_do(turn) ? judge::clear_lead_on_good_rival : judge::clear_lead;
    return needed - allowance - (turn.score().value() - rival->score.value());
}

int advantage_lacking(const SettledQuestion& turn, int allowance, const Settings& settings) {
    // The score of a game that is only just held mostly goes on falling.
    if (turn.question.goal == puzzle::Goal::hold) return -judge::slight_edge - turn.score().value();
    if (turn.question.played > 0) return 0;
    return chess::Score::pawns(settings.thresholds.min_advantage).value() + judge::borderline -
           allowance - turn.score().value();
}

} // namespace

int clarity_lacking(const SettledQuestion& settled, const SearchLimits& limits,
                    const Settings& settings) {
    if (!limits.wants_clear_turns) return 0;
    const int allowance = settled.samples.back().nodes >= limits.most_nodes ? judge::borderline : 0;
    const Question& question = settled.question;
    if (question.kind == Question::Kind::turn)
        return std::max(
            {0, lead_lacking(settled, allowance), advantage_lacking(settled, allowance, settings)});
    if (question.kind != Question::Kind::setup || judge::mate_fits(question.after)) return 0;
    const chess::Score most = judge::most_before(question.after, settings.thresholds);
    return std::max(0, settled.score().value() + judge::borderline - allowance - most.value());
}

// A deep search hardly ever faults a turn that has one winning move with a clear lead.
double risk_allowed(const SettledQuestion& settled, const SearchLimits& limits,
                    std::int64_t nodes) {
    constexpr double factor_for_only_win = 2;
    const Question& question = settled.question;
    const bool is_safer = limits.proves && limits.wants_clear_turns &&
                          question.kind == Question::Kind::turn &&
                          question.goal == puzzle::Goal::win && settled.assessment.accepted == 1 &&
                          !rival_may_do(settled);
    return limits.risk_at(nodes) * (is_safer ? factor_for_only_win : 1);
}

bool rival_may_do(const SettledQuestion& turn) {
    const int least = turn.question.goal == puzzle::Goal::hold
                          ? judge::no_longer_held - judge::search_slack
                          : judge::no_longer_winning;
    return turn.rival() != nullptr && turn.rival()->score.value() >= least;
}

} // namespace tactix::mine
