#include "puzzle/verdict.hpp"

namespace tactix::puzzle {

std::string_view name(Verdict verdict) {
    if (verdict == Verdict::correct) return "correct";
    return verdict == Verdict::good ? "good" : "wrong";
}

bool is_as_good(chess::Score tried, chess::Score best) {
    if (best.gives_mate() && best.mate_moves() <= longest_counted_mate) return tried >= best;
    return best.value() - tried.value() <= half_pawn;
}

double given_away(chess::Score tried, chess::Score best) {
    return best.chances() - tried.chances();
}

std::optional<Verdict> judge(const Puzzle& puzzle, const Turn& turn, chess::Move move) {
    if (turn.find(move) != nullptr) return Verdict::correct;
    if (puzzle.goal == Goal::mate || (puzzle.mistake && puzzle.mistake->move == move))
        return Verdict::wrong;
    // Against a solution without a score, a move can be good only by what it keeps.
    const chess::Score best = turn.branches.front().score.value_or(chess::Score::mate_in(1));
    const auto is_wrong = [&](const ScoredMove& other) {
        return rules_of(puzzle.goal).verdict(other.score, best) == Verdict::wrong;
    };
    const auto known = std::ranges::find(turn.rejected, move, &ScoredMove::move);
    if (known != turn.rejected.end()) return is_wrong(*known) ? Verdict::wrong : Verdict::good;
    if (!turn.rejected.empty() && is_wrong(turn.rejected.back())) return Verdict::wrong;
    return std::nullopt;
}

Verdict judge_rejected(chess::Score score) {
    return score >= still_winning ? Verdict::good : Verdict::wrong;
}

} // namespace tactix::puzzle
