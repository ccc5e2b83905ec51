#include "judge/verdict.hpp"

namespace tactix::judge {
namespace {

using chess::Score;
using puzzle::Goal;
using puzzle::ScoredMove;

// The prompt names the length wherever a slower move wins too, so such a move is simply wrong.
Verdict mate_verdict(Score tried, Score best) {
    const bool too_long_to_count = best.gives_mate() && !mate_fits(best);
    return is_as_good(tried, best) || (too_long_to_count && tried.gives_mate()) ? Verdict::correct
                                                                                : Verdict::wrong;
}

Verdict win_verdict(Score tried, Score best) {
    if (is_as_good(tried, best)) return Verdict::correct;
    return is_winning(tried) ? Verdict::good : Verdict::wrong;
}

Verdict hold_verdict(Score tried, Score best) {
    if (is_as_good(tried, best)) return Verdict::correct;
    return is_held(tried) || given_away(tried, best) < wrong_move_loss ? Verdict::good
                                                                       : Verdict::wrong;
}

// Any harmless move will do, even a slower mate.
Verdict avoid_verdict(Score tried, Score best) {
    const double loss = given_away(tried, best);
    if (is_as_good(tried, best) || loss < inaccuracy_loss) return Verdict::correct;
    return loss < wrong_move_loss ? Verdict::good : Verdict::wrong;
}

} // namespace

std::string_view name(Verdict verdict) {
    if (verdict == Verdict::correct) return "correct";
    return verdict == Verdict::good ? "good" : "wrong";
}

bool is_as_good(Score tried, Score best, int moves_left) {
    if (mate_fits(best, moves_left)) return tried >= best;
    return best.value() - tried.value() <= as_good_margin;
}

Verdict verdict_for(Goal goal, Score tried, Score best) {
    switch (goal) {
    case Goal::mate: return mate_verdict(tried, best);
    case Goal::win: return win_verdict(tried, best);
    case Goal::hold: return hold_verdict(tried, best);
    case Goal::avoid: break;
    }
    return avoid_verdict(tried, best);
}

std::optional<Verdict> stored_verdict(const puzzle::Puzzle& puzzle, const puzzle::Turn& turn,
                                      chess::Move move) {
    if (turn.find(move) != nullptr) return Verdict::correct;
    if (puzzle.goal == Goal::mate || (puzzle.mistake && puzzle.mistake->move == move))
        return Verdict::wrong;
    // Against a solution without a score, a move can be good only by what it keeps.
    const Score best = turn.branches.front().score.value_or(Score::mate_in(1));
    const auto is_wrong = [&](const ScoredMove& other) {
        return verdict_for(puzzle.goal, other.score, best) == Verdict::wrong;
    };
    const auto known = std::ranges::find(turn.rejected, move, &ScoredMove::move);
    if (known != turn.rejected.end()) return is_wrong(*known) ? Verdict::wrong : Verdict::good;
    if (!turn.rejected.empty() && is_wrong(turn.rejected.back())) return Verdict::wrong;
    return std::nullopt;
}

// With no engine there is no appeal, so a move gets the benefit of the doubt where other moves are
// known to be good, and in a puzzle that is known to be flawed.
Verdict verdict_without_engine(const puzzle::Puzzle& puzzle, const puzzle::Turn& turn,
                               chess::Move move, bool retired) {
    if (retired && turn.find(move) == nullptr) return Verdict::good;
    return stored_verdict(puzzle, turn, move)
        .value_or(turn.rejected.empty() ? Verdict::wrong : Verdict::good);
}

bool may_win_too(const puzzle::Turn& turn, chess::Move move) {
    if (turn.rejected.empty()) return true;
    const auto scored = std::ranges::find(turn.rejected, move, &ScoredMove::move);
    return is_winning((scored == turn.rejected.end() ? turn.rejected.back() : *scored).score);
}

bool is_slower_win(Goal goal, Score tried) {
    return tried.gives_mate() || (goal == Goal::mate && is_winning(tried));
}

} // namespace tactix::judge
