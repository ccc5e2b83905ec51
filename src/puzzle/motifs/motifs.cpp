#include "puzzle/motifs/motifs.hpp"

namespace tactix::puzzle {

using namespace chess;

bool shows(Theme motif, const LineStep& step) {
    const Ply& ply = step.ply();
    switch (motif) {
    case Theme::advanced_pawn:
        return ply.piece == PieceType::pawn && ply.to.rank_for(step.us()) >= 6;
    case Theme::attacking_f2_f7: return attacks_f2_f7(step);
    case Theme::attraction: return follows_attraction(step);
    case Theme::capturing_defender: return follows_captured_defender(step);
    case Theme::castling: return ply.before.is_castling(ply.move);
    case Theme::clearance: return follows_clearance(step);
    case Theme::collinear_move: return is_collinear(ply);
    case Theme::deflection: return follows_deflection(step);
    case Theme::discovered_attack: // A double check has its own name.
        return (ply.check && uncovered_checkers(ply) == ply.after.checkers()) ||
               collects_discovery(step);
    case Theme::discovered_check: return uncovered_checkers(ply) != 0;
    case Theme::double_check: return several(ply.after.checkers());
    case Theme::en_passant: return ply.before.is_en_passant(ply.move);
    case Theme::exposed_king: return checks_exposed_king(step);
    case Theme::fork: return forked_pieces(step) != 0;
    case Theme::hanging_piece: return takes_hanging_piece(step);
    case Theme::interference: return follows_interference(step);
    case Theme::intermezzo: return follows_intermezzo(step);
    case Theme::kingside_attack: return attacks_kingside(step);
    case Theme::pin: return exploited_pins(step) != 0;
    case Theme::promotion: return ply.move.is_promotion();
    case Theme::queenside_attack: return attacks_queenside(step);
    case Theme::quiet_move: return is_quiet_move(step);
    case Theme::sacrifice: return is_sacrifice(step);
    case Theme::skewer: return collects_skewer(step);
    case Theme::trapped_piece: return collects_trapped_piece(step);
    case Theme::under_promotion:
        // Where a rook or a bishop mates, so does a queen.
        return ply.move.is_promotion() && ply.move.promotion() != PieceType::queen &&
               (ply.move.promotion() == PieceType::knight || !ply.after.is_checkmate());
    case Theme::x_ray_attack: return collects_x_ray(step);
    default: return step.is_last() && shows_mate_pattern(motif, ply);
    }
}

} // namespace tactix::puzzle
