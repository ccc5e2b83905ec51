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

std::optional<Verdict> judge(const Turn& turn, chess::Move move, bool mate_puzzle) {
    if (turn.find(move) != nullptr) return Verdict::correct;
    if (mate_puzzle) return Verdict::wrong;
    const auto known = std::ranges::find(turn.rejected, move, &ScoredMove::move);
    if (known != turn.rejected.end()) return judge_rejected(known->score);
    if (!turn.rejected.empty() && turn.rejected.back().score < still_winning) return Verdict::wrong;
    return std::nullopt;
}

Verdict judge_rejected(chess::Score score) {
    return score >= still_winning ? Verdict::good : Verdict::wrong;
}

} // namespace tactix::puzzle
