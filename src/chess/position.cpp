#include "chess/position.hpp"

#include "chess/attacks.hpp"

namespace tactix::chess {

Position::Position() {
    static const Position initial = *from_fen(initial_fen);
    *this = initial;
}

std::optional<Piece> Position::piece_at(Square square) const {
    if (type_at(square) == PieceType::none) return std::nullopt;
    const bool white = (pieces(Color::white) & square.bit()) != 0;
    return Piece{white ? Color::white : Color::black, type_at(square)};
}

Bitboard Position::attackers(Square target, Color by, Bitboard blockers) const {
    const Bitboard queens = pieces(PieceType::queen);
    Bitboard found = (pawn_attacks(~by, target) & pieces(PieceType::pawn)) |
                     (knight_attacks(target) & pieces(PieceType::knight)) |
                     (king_attacks(target) & pieces(PieceType::king));
    // Seldom does a slider stand in line with the target at all.
    const Bitboard aimed = (diagonals_through(target) & (pieces(PieceType::bishop) | queens)) |
                           (straights_through(target) & (pieces(PieceType::rook) | queens));
    if ((aimed & pieces(by)) != 0) {
        found |= aimed & (bishop_attacks(target, blockers) | rook_attacks(target, blockers));
    }
    return found & pieces(by);
}

Bitboard Position::pinned(Color color) const {
    const Square own_king = king(color);
    const Bitboard queens = pieces(PieceType::queen);
    const Bitboard aimed =
        pieces(~color) & ((diagonals_through(own_king) & (pieces(PieceType::bishop) | queens)) |
                          (straights_through(own_king) & (pieces(PieceType::rook) | queens)));
    Bitboard result = 0;
    for (const Square slider : Squares(aimed)) {
        const Bitboard shields = between(own_king, slider) & occupied();
        if (!several(shields)) result |= shields & pieces(color);
    }
    return result;
}

void Position::put(Square square, Piece piece) {
    by_type_[index(piece.type)] |= square.bit();
    by_color_[index(piece.color)] |= square.bit();
    board_[square.index()] = piece.type;
}

void Position::remove(Square square, Piece piece) {
    by_type_[index(piece.type)] ^= square.bit();
    by_color_[index(piece.color)] ^= square.bit();
    board_[square.index()] = PieceType::none;
}

void Position::set_en_passant_if_legal(Square square) {
    en_passant_ = square;
    for (const Square from :
         Squares(pawn_attacks(~turn_, square) & pieces(turn_, PieceType::pawn))) {
        if (keeps_king_safe(Move(from, square))) return;
    }
    en_passant_.reset();
}

void Position::play(Move move) {
    const Square from = move.from();
    const Square to = move.to();
    const Piece mover{turn_, type_at(from)};
    const bool is_pawn = mover.type == PieceType::pawn;

    halfmove_clock_ = is_pawn ? 0 : std::min(halfmove_clock_ + 1, max_fen_counter);
    if (type_at(to) != PieceType::none) {
        remove(to, {~turn_, type_at(to)});
        halfmove_clock_ = 0;
    } else if (is_en_passant(move)) {
        remove(Square(to.file(), from.rank()), {~turn_, PieceType::pawn});
    } else if (is_castling(move)) {
        const bool kingside = to.file() > from.file();
        remove(Square(kingside ? 7 : 0, from.rank()), {turn_, PieceType::rook});
        put(Square(kingside ? 5 : 3, from.rank()), {turn_, PieceType::rook});
    }
    remove(from, mover);
    put(to, {turn_, move.is_promotion() ? move.promotion() : mover.type});

    castling_rooks_ &= ~(from.bit() | to.bit());
    if (mover.type == PieceType::king) castling_rooks_ &= ~rank_mask(turn_ == Color::white ? 0 : 7);
    if (turn_ == Color::black) move_number_ = std::min(move_number_ + 1, max_fen_counter);
    turn_ = ~turn_;
    en_passant_.reset();
    if (is_pawn && (from.index() ^ to.index()) == 16) {
        set_en_passant_if_legal(Square((from.index() + to.index()) / 2));
    }
}

Position Position::after_pass() const {
    Position next = *this;
    next.turn_ = ~turn_;
    next.en_passant_.reset();
    return next;
}

Position Position::after_counted_pass() const {
    Position next = after_pass();
    if (turn_ == Color::black) next.move_number_ = std::min(move_number_ + 1, max_fen_counter);
    return next;
}

Position Position::without_history() const {
    Position bare = *this;
    bare.halfmove_clock_ = 0;
    bare.move_number_ = 1;
    return bare;
}

} // namespace tactix::chess
