#include "chess/attacks.hpp"
#include "chess/position.hpp"

namespace tactix::chess {

Bitboard Position::pawn_targets(Square from) const {
    const auto advance = [this](Bitboard pawn) {
        return (turn_ == Color::white ? pawn << 8 : pawn >> 8) & ~occupied();
    };
    Bitboard pushes = advance(from.bit());
    if (from.rank_for(turn_) == 1) pushes |= advance(pushes);
    const Bitboard victims = pieces(~turn_) | (en_passant_ ? en_passant_->bit() : 0);
    return pushes | (pawn_attacks(turn_, from) & victims);
}

Bitboard Position::castling_targets() const {
    const Square from = king(turn_);
    Bitboard targets = 0;
    for (const Square rook : Squares(castling_rooks_ & pieces(turn_))) {
        if ((between(from, rook) & occupied()) != 0) continue;
        const int step = rook > from ? 1 : -1;
        const Square crossed(from.index() + step);
        const Square to(from.index() + 2 * step);
        if ((checkers() | attackers(crossed, ~turn_) | attackers(to, ~turn_)) == 0) {
            targets |= to.bit();
        }
    }
    return targets;
}

bool Position::keeps_king_safe(Move move) const {
    const Bitboard taken =
        is_en_passant(move) ? Square(move.to().file(), move.from().rank()).bit() : move.to().bit();
    const Bitboard blockers = (occupied() & ~move.from().bit() & ~taken) | move.to().bit();
    const Square own_king = type_at(move.from()) == PieceType::king ? move.to() : king(turn_);
    return (attackers(own_king, ~turn_, blockers) & ~taken) == 0;
}

bool Position::is_legal(Move move) const {
    const Square from = move.from();
    if ((pieces(turn_) & from.bit()) == 0) return false;
    const bool is_pawn = type_at(from) == PieceType::pawn;
    if (move.is_promotion() != (is_pawn && move.to().rank_for(turn_) == 7)) return false;
    if (move.promotion() == PieceType::king) return false;
    if (is_castling(move)) return (castling_targets() & move.to().bit()) != 0;
    const Bitboard targets = is_pawn
                                 ? pawn_targets(from)
                                 : attacks(type_at(from), turn_, from, occupied()) & ~pieces(turn_);
    return (targets & move.to().bit()) != 0 && keeps_king_safe(move);
}

MoveList Position::legal_moves() const {
    MoveList moves;
    const Square own_king = king(turn_);
    for (const Square to : Squares(king_attacks(own_king) & ~pieces(turn_))) {
        if (keeps_king_safe(Move(own_king, to))) moves.push_back(Move(own_king, to));
    }
    const Bitboard checking = checkers();
    if (several(checking)) return moves;
    for (const Square to : Squares(castling_targets())) moves.push_back(Move(own_king, to));

    const Bitboard allowed =
        checking != 0 ? checking | between(own_king, first(checking)) : ~pieces(turn_);
    const Bitboard held = pinned(turn_);
    for (const Square from : Squares(pieces(turn_) & ~own_king.bit())) {
        const Bitboard reach =
            (held & from.bit()) != 0 ? allowed & line_through(own_king, from) : allowed;
        if (type_at(from) != PieceType::pawn) {
            for (const Square to :
                 Squares(attacks(type_at(from), turn_, from, occupied()) & reach)) {
                moves.push_back(Move(from, to));
            }
            continue;
        }
        for (const Square to : Squares(pawn_targets(from))) {
            // En passant empties two squares of one rank, which no pin accounts for.
            if (to == en_passant_ ? !keeps_king_safe(Move(from, to)) : (reach & to.bit()) == 0) {
                continue;
            }
            if (to.rank_for(turn_) != 7) {
                moves.push_back(Move(from, to));
                continue;
            }
            for (const PieceType promotion :
                 {PieceType::queen, PieceType::rook, PieceType::bishop, PieceType::knight}) {
                moves.push_back(Move(from, to, promotion));
            }
        }
    }
    return moves;
}

std::vector<Move> mates_in_one(const Position& position) {
    std::vector<Move> mates;
    for (const Move move : position.legal_moves()) {
        if (position.after(move).is_checkmate()) mates.push_back(move);
    }
    return mates;
}

} // namespace tactix::chess
