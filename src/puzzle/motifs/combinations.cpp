#include "puzzle/motifs/motifs.hpp"

#include "chess/exchange.hpp"

namespace tactix::puzzle {

using namespace chess;

namespace {

bool lies_on_path(Square square, const Ply& ply) {
    return (between(ply.from, ply.to) & square.bit()) != 0;
}

// The move takes something that stood there already when the solver moved before.
bool takes_standing_piece(const LineStep& step) {
    const Ply& ply = step.ply();
    return !step.is_first() && ply.captures() && step.prior().to != ply.to &&
           step.prior().before.type_at(ply.to) == ply.captured;
}

bool takes_for_free(const Ply& ply) {
    return ply.captures() && !ply.before.is_en_passant(ply.move) &&
           guards_of(ply.before, ply.to) == 0;
}

// With its side to move: attacked, with no safe square and no fair trade.
bool is_trapped(const Position& position, Square square) {
    const PieceType type = position.type_at(square);
    if (type == PieceType::pawn || position.in_check() || !is_en_prise(position, square))
        return false;
    if ((position.pinned(position.turn()) & square.bit()) != 0) return false;
    return std::ranges::none_of(position.legal_moves(), [&](Move move) {
        return move.from() == square && (worth(position.captured(move)) >= worth(type) ||
                                         !is_en_prise(position.after(move), move.to()));
    });
}

} // namespace

bool collects_fork(const LineStep& step) {
    return takes_standing_piece(step) && step.previous().ply().to == step.ply().from &&
           (forked_pieces(step.previous()) & step.ply().to.bit()) != 0;
}

bool collects_fork_with_check(const LineStep& step) {
    const Ply& ply = step.ply();
    if (!takes_standing_piece(step) || ply.captured == PieceType::pawn || step.leads_to_mate())
        return false;
    const Ply& fork = step.previous().ply();
    const Position& board = fork.after;
    const bool threatens = hits(board, fork.to, ply.to) && (guards_of(board, ply.to) == 0 ||
                                                            worth(ply.captured) > worth(ply.piece));
    const auto wins_forker = [&](Move reply) {
        return reply.to() == fork.to && exchange_gain(board, reply) > 0;
    };
    return fork.to == ply.from && (board.checkers() & fork.to.bit()) != 0 && threatens &&
           std::ranges::none_of(board.legal_moves(), wins_forker);
}

bool collects_skewer(const LineStep& step) {
    const Ply& ply = step.ply();
    const Ply& flight = step.prior();
    return takes_standing_piece(step) && lies_on_path(flight.from, ply) &&
           importance(flight.piece) > worth(ply.captured) && is_en_prise(ply.before, ply.to) &&
           !ply.after.is_checkmate();
}

bool collects_discovery(const LineStep& step) {
    if (!takes_standing_piece(step)) return false;
    const Ply& opener = step.previous().ply();
    return lies_on_path(opener.from, step.ply()) && opener.to != step.ply().from &&
           opener.to != step.ply().to && !opener.before.is_castling(opener.move);
}

bool collects_x_ray(const LineStep& step) {
    if (step.is_first()) return false;
    const Ply& ply = step.ply();
    return step.previous().ply().to == ply.to && step.prior().to == ply.to &&
           lies_on_path(step.prior().from, ply);
}

bool collects_trapped_piece(const LineStep& step) {
    if (step.is_first() || worth(step.ply().captured) < 3) return false;
    const Ply& reply = step.prior();
    return is_trapped(reply.before, reply.to == step.ply().to ? reply.from : step.ply().to);
}

bool follows_attraction(const LineStep& step) {
    if (step.is_first()) return false;
    const Ply& lured = step.prior();
    if (lured.to != step.previous().ply().to || importance(lured.piece) < 5) return false;
    if (!hits(step.ply().after, step.ply().to, lured.to)) return false;
    return lured.piece == PieceType::king || (!step.is_last() && step.next().ply().to == lured.to);
}

bool follows_deflection(const LineStep& step) {
    if (step.is_first()) return false;
    const Ply& ply = step.ply();
    const Ply& decoy = step.previous().ply();
    const Ply& guard = step.prior();
    if (!ply.captures() && !ply.move.is_promotion()) return false;
    if (ply.to == guard.to || ply.to == decoy.to) return false;
    if (guard.to != decoy.to && !decoy.check) return false;
    if (worth(ply.captured) > importance(ply.piece)) return false;
    if (worth(decoy.captured) >= worth(decoy.piece) && decoy.captures()) return false;
    const Bitboard watched = attacks_from(guard.before, guard.from);
    const bool guarded = (watched & ply.to.bit()) != 0 ||
                         (ply.move.is_promotion() && guard.from.file() == ply.to.file() &&
                          (watched & ply.from.bit()) != 0);
    return guarded && !hits(guard.after, guard.to, ply.to);
}

bool cuts_defence(const Ply& ply, Square target, Color side) {
    for (const Square guard : Squares(ply.before.attackers(target, side) & ~ply.from.bit())) {
        if ((between(guard, target) & ply.to.bit()) != 0) return true;
    }
    return false;
}

bool follows_interference(const LineStep& step) {
    if (!takes_standing_piece(step) || !takes_for_free(step.ply())) return false;
    // Either side may have put the piece in the way.
    return cuts_defence(step.previous().ply(), step.ply().to, step.them()) ||
           cuts_defence(step.prior(), step.ply().to, step.them());
}

bool follows_clearance(const LineStep& step) {
    if (step.is_first()) return false;
    const Ply& ply = step.ply();
    const Ply& clearing = step.previous().ply();
    if (ply.captures() || !is_slider(ply.piece) || ply.before.in_check()) return false;
    if (clearing.to == ply.from || clearing.to == ply.to || clearing.move.is_promotion())
        return false;
    if (clearing.from != ply.to && !lies_on_path(clearing.from, ply)) return false;
    if (ply.check && step.prior().piece == PieceType::king) return false;
    return !clearing.captures() || is_en_prise(clearing.after, clearing.to);
}

bool follows_captured_defender(const LineStep& step) {
    if (step.is_first()) return false;
    const Ply& ply = step.ply();
    const Ply& removal = step.previous().ply();
    const bool wins = takes_standing_piece(step) && takes_for_free(ply) &&
                      ply.piece != PieceType::king && worth(ply.captured) <= worth(ply.piece);
    if (!wins && !ply.after.is_checkmate()) return false;
    return !removal.check && removal.to != ply.from &&
           (removal.before.attackers(ply.to, step.them()) & removal.to.bit()) != 0;
}

bool follows_intermezzo(const LineStep& step) {
    if (!takes_standing_piece(step)) return false;
    const Ply& ply = step.ply();
    const LineStep inserted = step.previous();
    const Ply& capture = inserted.prior();
    return capture.captures() && capture.to == ply.to && inserted.ply().to != ply.to &&
           inserted.ply().before.is_legal(ply.move) &&
           (inserted.ply().after.attackers(ply.to, step.them()) & step.prior().from.bit()) == 0;
}

} // namespace tactix::puzzle
