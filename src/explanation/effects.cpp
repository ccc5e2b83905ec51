#include "explanation/effects.hpp"

#include "chess/exchange.hpp"
#include "judge/mate_prover.hpp"
#include "judge/thresholds.hpp"
#include "puzzle/lookahead.hpp"
#include "puzzle/motifs/pins.hpp"

namespace tactix::explanation {

using namespace chess;
using namespace puzzle;

namespace {

Remark effect(const char* key, const LineStep& step) {
    return Remark(key).at(step).piece("piece", step.ply().piece).square("square", step.ply().to);
}

// The other side's pawns further up the board, on the square's file and those beside it.
Bitboard pawns_ahead(const Position& board, Color side, Square square) {
    Bitboard ahead = 0;
    for (const Square pawn : Squares(board.pieces(~side, PieceType::pawn))) {
        if (std::abs(pawn.file() - square.file()) <= 1 &&
            pawn.rank_for(side) > square.rank_for(side))
            ahead |= pawn.bit();
    }
    return ahead;
}

bool is_passed(const Position& board, Color side, Square pawn) {
    return pawns_ahead(board, side, pawn) == 0;
}

// Whether the moved man is safe where it lands, and is not traded there.
bool stays(const LineStep& step) {
    return exchange_gain(step.ply().before, step.ply().move) >= 0 &&
           (step.is_last() || step.reply().to != step.ply().to);
}

bool has_queen(const Position& board, Color side) {
    return board.pieces(side, PieceType::queen) != 0;
}

// A pawn in front of a king that has gone to a wing.
bool is_shelter(const Position& board, Color owner, Square square) {
    const Square king = board.king(owner);
    return board.piece_at(square) == Piece{owner, PieceType::pawn} && king.rank_for(owner) <= 1 &&
           std::abs(square.file() - king.file()) <= 1 && square.rank_for(owner) <= 2 &&
           square.rank_for(owner) > king.rank_for(owner) && king.file() != 3 && king.file() != 4;
}

MaybeRemark on_broken_shelter(const LineStep& step) {
    const Ply& ply = step.ply();
    if (!ply.captures() || !has_queen(step.plies().back().after, step.us())) return {};
    const Square king = ply.before.king(step.them());
    if (is_shelter(ply.before, step.them(), ply.to) ||
        (ply.check && ply.captured == PieceType::pawn && distance(king, ply.to) == 1))
        return effect(".opens_king", step).arrow(ply.to, king);
    if (step.is_last() || step.reply().to != ply.to ||
        !is_shelter(ply.after, step.them(), step.reply().from))
        return {};
    return effect(".shelter", step).move("reply", step.reply()).arrow(step.reply().from, ply.to);
}

MaybeRemark on_free_capture(const LineStep& step) {
    const Ply& ply = step.ply();
    const bool is_offered = step.prior().to == ply.to;
    // A man that is thrown away later in the line was lost to something else.
    if (is_offered && !step.is_first()) return {};
    const int paid = is_offered ? worth(step.prior().captured) : 0;
    if (!ply.captures() || exchange_gain(ply.before, ply.move) <= paid || step.net_gain() <= paid)
        return {};
    return effect(".takes", step).piece("prize", ply.captured).arrow(ply.from, ply.to);
}

MaybeRemark on_lost_castling(const LineStep& step) {
    const Ply& ply = step.ply();
    if (!ply.check || step.is_last() || step.reply().piece != PieceType::king ||
        !has_queen(step.plies().back().after, step.us()) ||
        (ply.after.castling_rooks() & ply.after.pieces(step.them())) == 0)
        return {};
    return effect(".castling", step).arrow(ply.to, step.reply().from);
}

MaybeRemark on_new_pin(const LineStep& step) {
    const Ply& ply = step.ply();
    const std::vector<Pin> earlier = pins_by(ply.before, step.us());
    for (const Pin& pin : stays(step) ? pins_by(ply.after, step.us()) : std::vector<Pin>()) {
        if (pin.pinner != ply.to || ply.after.type_at(pin.pinned) == PieceType::pawn ||
            std::ranges::count(earlier, pin.pinned, &Pin::pinned) > 0)
            continue;
        return effect(".pins", step)
            .man("target", ply.after, pin.pinned)
            .man("behind", ply.after, pin.behind)
            .arrow(ply.to, pin.behind);
    }
    return {};
}

// The attacked piece must really give way in the line.
MaybeRemark on_tempo(const LineStep& step) {
    const auto target = newly_attacked(step.ply());
    if (!target || !step.is_first() || step.is_last() || step.reply().from != *target ||
        step.reply().captures())
        return {};
    return effect(".tempo", step)
        .man("target", step.ply().after, *target)
        .arrow(step.ply().to, *target);
}

MaybeRemark on_passed_pawn(const LineStep& step) {
    const Ply& ply = step.ply();
    if (ply.piece != PieceType::pawn || ply.move.is_promotion() || !stays(step) ||
        !is_passed(ply.after, step.us(), ply.to))
        return {};
    return effect(is_passed(ply.before, step.us(), ply.from) ? ".passed_pawn" : ".new_passed_pawn",
                  step)
        .arrow(ply.from, ply.to);
}

MaybeRemark on_opposition(const LineStep& step) {
    const Ply& ply = step.ply();
    const Square other = ply.after.king(step.them());
    if (ply.piece != PieceType::king || !only_kings_and_pawns(ply.after) ||
        distance(ply.to, other) != 2 ||
        (ply.to.file() != other.file() && ply.to.rank() != other.rank()))
        return {};
    return effect(".opposition", step).arrow(ply.to, other);
}

// In an ending, the line's king moves each come nearer to one of the other side's pawns.
MaybeRemark on_king_march(const LineStep& step) {
    const Ply& ply = step.ply();
    constexpr int most_officers = 4;
    if (ply.piece != PieceType::king || ply.before.in_check() ||
        count(ply.after.officers()) > most_officers || ply.after.pieces(PieceType::queen) != 0)
        return {};
    const Square later = step.plies().back().after.king(step.us());
    std::optional<Square> nearest;
    for (const Square pawn : Squares(ply.after.pieces(step.them(), PieceType::pawn))) {
        const bool comes_nearer = distance(ply.to, pawn) < distance(ply.from, pawn) &&
                                  distance(later, pawn) <= distance(ply.to, pawn);
        if (comes_nearer && (!nearest || distance(ply.to, pawn) < distance(ply.to, *nearest)))
            nearest = pawn;
    }
    constexpr int within_reach = 2;
    if (!nearest || distance(later, *nearest) > (ply.after.officers() == 0 ? 7 : within_reach))
        return {};
    return effect(".king_march", step).man("target", ply.after, *nearest).arrow(ply.to, *nearest);
}

// A piece newly bears on the squares beside the king, where another does so already.
MaybeRemark on_joined_attack(const LineStep& step) {
    const Ply& ply = step.ply();
    const Bitboard zone = king_attacks(ply.after.king(step.them()));
    if (!stays(step) || !has_queen(ply.after, step.us()) ||
        (ply.after.officers() & ply.to.bit()) == 0 ||
        (attacks_from(ply.before, ply.from) & zone) != 0)
        return {};
    const Bitboard hit = attacks_from(ply.after, ply.to) & zone;
    for (const Square square : Squares(hit)) {
        if (several(ply.after.attackers(square, step.us()) & ply.after.officers()))
            return effect(".joins_attack", step).square("target_on", square).arrow(ply.to, square);
    }
    return {};
}

MaybeRemark on_strong_square(const LineStep& step) {
    const Ply& ply = step.ply();
    const Color us = step.us();
    if (!stays(step)) return {};
    const int rank = ply.to.rank_for(us);
    const bool is_supported =
        (ply.after.attackers(ply.to, us) & ply.after.pieces(PieceType::pawn)) != 0;
    const bool is_central = ply.to.file() >= 2 && ply.to.file() <= 5;
    if (ply.piece == PieceType::knight && is_central && (rank == 4 || rank == 5)) {
        const bool is_outpost =
            is_supported && (pawns_ahead(ply.after, us, ply.to) & ~file_mask(ply.to.file())) == 0;
        return effect(is_outpost ? ".outpost" : ".advanced_knight", step).arrow(ply.from, ply.to);
    }
    if (ply.piece != PieceType::rook || rank != 6 || ply.from.rank_for(us) >= 6) return {};
    return effect(".seventh_rank", step).arrow(ply.from, ply.to);
}

MaybeRemark on_attack(const LineStep& step) {
    const auto target = newly_attacked(step.ply());
    if (!target) return {};
    return effect(".attacks", step)
        .man("target", step.ply().after, *target)
        .arrow(step.ply().to, *target);
}

MaybeRemark on_pawn_break(const LineStep& step) {
    const Ply& ply = step.ply();
    const Bitboard met =
        attacks_from(ply.after, ply.to) & ply.after.pieces(step.them(), PieceType::pawn);
    if (ply.piece != PieceType::pawn || ply.captures() || met == 0) return {};
    return effect(".pawn_break", step)
        .man("target", ply.after, first(met))
        .arrow(ply.to, first(met));
}

// The mate or the material that the side to move could get, as a move and its worth.
std::optional<std::pair<Move, int>> best_blow(const Position& board) {
    if (const auto mate = judge::shortest_mate(board, judge::longest_named_mate))
        return std::pair(mate->first_moves.front(), Lookahead::mate);
    const auto [move, lead] = best_forcing_move(board);
    const int gain = lead - material_lead(board, board.turn());
    return gain > 1 && lead < Lookahead::mate ? std::optional(std::pair(move, gain)) : std::nullopt;
}

} // namespace

bool only_kings_and_pawns(const Position& board) {
    return board.officers() == 0;
}

std::optional<Square> newly_attacked(const Ply& ply) {
    if (ply.captures() || exchange_gain(ply.before, ply.move) < 0) return std::nullopt;
    std::optional<Square> best;
    for (const Square target : Squares(attacks_from(ply.after, ply.to) & ply.after.officers() &
                                       ply.after.pieces(ply.after.turn()))) {
        if (!is_en_prise(ply.after, target) || hits(ply.before, ply.from, target)) continue;
        if (!best || worth(ply.after.type_at(target)) > worth(ply.after.type_at(*best)))
            best = target;
    }
    return best;
}

MaybeRemark on_threat(const LineStep& step) {
    const Ply& ply = step.ply();
    // A capture that is taken back is a trade, and no threat.
    if (ply.check || (ply.captures() && exchange_gain(ply.before, ply.move) <= 0)) return {};
    const Position again = ply.after.after_pass();
    const auto blow = best_blow(again);
    if (!blow) return {};
    const auto [move, gain] = *blow;
    const auto earlier = best_blow(ply.before);
    if (earlier && earlier->second >= gain) return {};
    const Ply threat(again, move);
    const bool mates = gain == Lookahead::mate;
    // Where a piece is only attacked, it is plainer to say so.
    if (!mates && threat.from == ply.to && worth(threat.captured) > 1) return {};
    if (const auto target = newly_attacked(ply);
        !mates && target && worth(ply.after.type_at(*target)) > worth(threat.captured))
        return {};
    return effect(".threatens", step)
        .with("threat", words::Moves{to_san(again, move)})
        .with("stake", std::string(threat.after.is_checkmate() ? "mate"
                                   : mates                     ? "short_mate"
                                                               : "material"))
        .arrow(threat.from, threat.to);
}

MaybeRemark effect_of(const LineStep& step, Weight weight, const std::string& family) {
    using Finders = std::vector<MaybeRemark (*)(const LineStep&)>;
    const Finders forcing{on_broken_shelter, on_free_capture, on_threat, on_lost_castling,
                          on_new_pin,        on_passed_pawn,  on_tempo,  on_opposition};
    const Finders positional{on_attack, on_king_march, on_joined_attack, on_strong_square,
                             on_pawn_break};
    for (const auto find : weight == Weight::forcing ? forcing : positional) {
        if (MaybeRemark remark = find(step)) {
            remark->message.key.insert(0, family);
            return remark->move("first", step.plies()[1])
                .with("when", std::string(step.is_first() ? "now" : "later"));
        }
    }
    return {};
}

} // namespace tactix::explanation
