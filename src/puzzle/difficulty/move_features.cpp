#include "puzzle/difficulty/move_features.hpp"

#include "chess/exchange.hpp"
#include "puzzle/lookahead.hpp"
#include "puzzle/motifs/motifs.hpp"

namespace tactix::puzzle {

using namespace chess;

namespace {

constexpr int quick_nodes = 40;

bool can_mate(const Position& position) {
    const Square king = position.king(~position.turn());
    return std::ranges::any_of(position.legal_moves(), [&](Move move) {
        // Leaves out mates by discovery, which saves playing most moves.
        const Bitboard seen = attacks(position.type_at(move.from()), position.turn(), move.to(),
                                      position.occupied() & ~move.from().bit());
        return ((seen & king.bit()) != 0 || move.is_promotion()) &&
               position.after(move).is_checkmate();
    });
}

// What the side that has just moved could win by moving again.
int standing_threat(const Position& position) {
    const Position again = position.after_pass();
    if (can_mate(again)) return Lookahead::mate;
    return Lookahead(quick_nodes).value(again, 0) - material_lead(again, again.turn());
}

struct Targets {
    int best = 0;
    int second = 0;
};

// The two most valuable of the pieces that can be taken with profit.
Targets targets_among(const Position& position, Bitboard pieces) {
    Targets targets;
    for (const Square square : Squares(pieces & ~position.pieces(PieceType::king))) {
        if (!is_en_prise(position, square)) continue;
        const int value = worth(position.type_at(square));
        targets.second = std::max(targets.second, std::min(targets.best, value));
        targets.best = std::max(targets.best, value);
    }
    return targets;
}

int cheapest(const Position& position, Bitboard pieces) {
    int least = 30;
    for (const Square square : Squares(pieces))
        least = std::min(least, importance(position.type_at(square)));
    return least;
}

// The most valuable piece that stands behind one which the moved piece attacks.
int best_behind(const Ply& ply, Color us) {
    const Bitboard direct = attacks_from(ply.after, ply.to);
    const Bitboard theirs = ply.after.pieces(~us);
    const Bitboard through =
        attacks(ply.piece, us, ply.to, ply.after.occupied() & ~(direct & theirs));
    int best = 0;
    for (const Square square : Squares(through & ~direct & theirs)) {
        best = std::max(best, importance(ply.after.type_at(square)));
    }
    return best;
}

} // namespace

MoveFacts::MoveFacts(const LineStep& step, Move move)
    : ply(step.ply().before, move), exchange(exchange_gain(ply.before, move)),
      outcome(-Lookahead(quick_nodes).value(ply.after, 0) - material_lead(ply.before, step.us())) {
    if (!ply.check) threat = standing_threat(ply.after);
}

TurnFacts::TurnFacts(const LineStep& turn) : step(turn) {
    const Position& position = step.ply().before;
    const MoveList legal = position.legal_moves();
    moves.reserve(legal.size());
    moves.emplace_back(step, step.ply().move);
    for (const Move move : legal) {
        if (move != step.ply().move) moves.emplace_back(step, move);
    }
    best_outcome = std::ranges::max_element(moves, {}, &MoveFacts::outcome)->outcome;
    for (const MoveFacts& move : moves) {
        checks += static_cast<int>(move.ply.check);
        captures += static_cast<int>(move.ply.captures());
    }
    if (!position.in_check()) danger = standing_threat(position);
}

void add_move_features(Features& features, std::string_view group, const TurnFacts& facts,
                       const MoveFacts& move) {
    const FeatureGroup add{features, group};
    const LineStep& step = facts.step;
    const Ply& ply = move.ply;
    const Color us = step.us();
    const Square king = ply.before.king(~us);
    const Bitboard attacked = attacks_from(ply.after, ply.to);
    const Targets direct = targets_among(ply.after, attacked & ply.after.pieces(~us));

    add("piece", ply.piece);
    add("captured", worth(ply.captured));
    add("promotion", worth(ply.move.promotion()));
    add("checkers", count(ply.after.checkers()));
    add("evasions", ply.check ? ply.after.legal_moves().size() : 20);
    add("exchange", move.exchange);
    add("outcome", move.outcome);
    add("behind_best", facts.best_outcome - move.outcome);
    add("threat", move.threat);
    add("target", direct.best);
    add("second_target", direct.second);
    add("uncovered", targets_among(ply.after, uncovered_targets(ply)).best +
                         20 * count(uncovered_checkers(ply)));
    add("behind_target", best_behind(ply, us));
    add("cheapest_taker", cheapest(ply.after, ply.after.attackers(ply.to, ~us)));
    add("takers", count(ply.after.attackers(ply.to, ~us)));
    add("guards", count(guards_of(ply.after, ply.to)));
    add("was_attacked", is_en_prise(ply.before, ply.from));
    add("left_hanging", targets_among(ply.after, ply.after.pieces(us) & ~ply.to.bit()).best);
    add("advance", ply.to.rank_for(us) - ply.from.rank_for(us));
    add("length", distance(ply.from, ply.to));
    add("rank", ply.to.rank_for(us));
    add("king_distance", distance(ply.to, king));
    add("king_distance_before", distance(ply.from, king));
    add("king_zone", count(attacked & king_attacks(king)));
    add("from_last_move", distance(ply.to, step.prior().to));
    add("attacks_last_mover", (attacked & step.prior().to.bit()) != 0);
    add("same_piece",
        step.is_first() ? -1 : static_cast<int>(step.previous().ply().to == ply.from));
    add("was_possible",
        step.is_first() ? -1 : static_cast<int>(step.previous().ply().before.is_legal(ply.move)));
    add("danger", facts.danger);
    add("lead", material_lead(ply.before, us));
    add("men", count(ply.before.occupied()));
}

} // namespace tactix::puzzle
