#include "chess/exchange.hpp"
#include "puzzle/motifs/motifs.hpp"

namespace tactix::puzzle {

using namespace chess;

namespace {

// The piece that stands behind `screen` on the ray from a king, which pins it.
Square pinner_of(const Position& position, Square screen, Color pinned_side) {
    const Square king = position.king(pinned_side);
    return first(position.attackers(king, ~pinned_side, position.occupied() & ~screen.bit()) &
                 line_through(king, screen) & ~position.attackers(king, ~pinned_side));
}

// Something worth taking lies off the line to which the piece is pinned.
bool pin_stops_capture(const Position& position, Square pinned, Bitboard ray, Color us) {
    for (const Square target :
         Squares(attacks_from(position, pinned) & position.pieces(us) & ~ray)) {
        if (worth(position.type_at(target)) > worth(position.type_at(pinned)) ||
            guards_of(position, target) == 0) {
            return true;
        }
    }
    return false;
}

// The pinned piece is attacked to some purpose, and would otherwise walk away.
bool pin_stops_escape(const Position& position, Square pinned, Bitboard ray, Color us) {
    const PieceType type = position.type_at(pinned);
    const Square pinner = pinner_of(position, pinned, ~us);
    if (worth(type) > worth(position.type_at(pinner))) return true;
    const bool could_move = type != PieceType::pawn ||
                            (attacks_from(position, pinned) & ~ray & position.pieces(us)) != 0 ||
                            (ray & file_mask(pinned.file())) != file_mask(pinned.file());
    return guards_of(position, pinned) == 0 && could_move && !hits(position, pinned, pinner);
}

} // namespace

Bitboard forked_pieces(const LineStep& step) {
    const Ply& ply = step.ply();
    const Position& board = ply.after;
    if (step.is_last() || ply.piece == PieceType::king || is_en_prise(board, ply.to)) return 0;
    Bitboard forked = 0;
    const Bitboard targets = board.pieces(step.them()) & ~board.pieces(PieceType::pawn);
    for (const Square target : Squares(attacks_from(board, ply.to) & targets)) {
        const bool loose = guards_of(board, target) == 0 && !hits(board, target, ply.to);
        if (loose || importance(board.type_at(target)) > worth(board.type_at(ply.to))) {
            forked |= target.bit();
        }
    }
    return several(forked) ? forked : 0;
}

Bitboard uncovered_checkers(const Ply& ply) {
    // Leaves out the rook that has just castled, too.
    return ply.after.checkers() & ply.before.pieces(ply.before.turn());
}

Bitboard uncovered_targets(const Ply& ply) {
    const Color us = ply.before.turn();
    Bitboard uncovered = 0;
    for (const Square behind : Squares(ply.before.attackers(ply.from, us) & ply.after.pieces(us))) {
        uncovered |= attacks_from(ply.after, behind) & ~attacks_from(ply.before, behind);
    }
    return uncovered & ply.after.pieces(~us);
}

Bitboard exploited_pins(const LineStep& step) {
    const Position& board = step.ply().after;
    Bitboard exploited = 0;
    for (const Square pinned : Squares(board.pinned(step.them()))) {
        const Bitboard ray = line_through(board.king(step.them()), pinned);
        if (pin_stops_capture(board, pinned, ray, step.us()) ||
            pin_stops_escape(board, pinned, ray, step.us())) {
            exploited |= pinned.bit();
        }
    }
    return exploited;
}

bool is_collinear(const Ply& ply) {
    if (ply.captures() || !is_slider(ply.piece)) return false;
    const Position& board = ply.before;
    const Bitboard faced = attacks_from(board, ply.from) & line_through(ply.from, ply.to) &
                           board.attackers(ply.from, ~board.turn());
    for (const Square square : Squares(faced)) {
        if (is_slider(board.type_at(square))) return true;
    }
    return false;
}

bool takes_hanging_piece(const LineStep& step) {
    const Ply& ply = step.ply();
    if (!step.is_first() || worth(ply.captured) < 3 || guards_of(ply.before, ply.to) != 0)
        return false;
    const Ply& mistake = step.prior();
    if (mistake.to == ply.to && worth(mistake.captured) >= worth(ply.captured)) return false;
    // A piece that has to be given back was not free.
    return step.is_last() ||
           material_lead(step.next().ply().after, step.us()) >= material_lead(ply.after, step.us());
}

bool is_quiet_move(const LineStep& step) {
    const Ply& ply = step.ply();
    if (step.is_last() || ply.captures() || ply.check || ply.before.in_check()) return false;
    // A pawn that runs for the last rank is a threat in itself.
    const bool runs = ply.piece == PieceType::pawn && ply.to.rank_for(step.us()) >= 5;
    if (runs || ply.piece == PieceType::king) return false;
    return (attacks_from(ply.after, ply.to) & ply.after.pieces(step.them())) == 0;
}

bool is_sacrifice(const LineStep& step) {
    if (step.is_first()) return false;
    // Letting a pawn queen gives nothing away.
    for (const Ply& ply : step.plies().subspan(1)) {
        if (ply.before.turn() == step.them() && ply.move.is_promotion()) return false;
    }
    return material_lead(step.ply().after, step.us()) <=
           material_lead(step.plies().front().after, step.us()) - 2;
}

} // namespace tactix::puzzle
