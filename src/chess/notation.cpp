#include "chess/notation.hpp"

#include "chess/attacks.hpp"

namespace tactix::chess {
namespace {

using ParsedMove = tl::expected<Move, MoveError>;

ParsedMove refuse_move(MoveFault fault, Bitboard origins = 0) {
    return tl::unexpected(MoveError{fault, origins});
}

ParsedMove if_legal(const Position& position, Move move) {
    if (position.is_legal(move)) return move;
    const bool lacks_piece =
        !move.is_promotion() && position.is_legal(Move(move.from(), move.to(), PieceType::queen));
    return refuse_move(lacks_piece ? MoveFault::promotion_missing : MoveFault::illegal);
}

std::string_view without_signs(std::string_view text) {
    while (!text.empty() &&
           (text.back() == '+' || text.back() == '#' || text.back() == '!' || text.back() == '?')) {
        text.remove_suffix(1);
    }
    return text;
}

ParsedMove parse_castling(const Position& position, std::string_view text) {
    int circles = 0;
    for (const char c : text) {
        if (c == 'O' || c == '0' || c == 'o') {
            ++circles;
        } else if (c != '-') {
            return refuse_move(MoveFault::unreadable);
        }
    }
    if (circles != 2 && circles != 3) return refuse_move(MoveFault::unreadable);
    const Square king = position.king(position.turn());
    if (king.file() != 4) return refuse_move(MoveFault::illegal);
    return if_legal(position, Move(king, Square(circles == 2 ? 6 : 2, king.rank())));
}

// Takes "=Q", "Q", "(Q)" or "/Q" off the end.
PieceType take_promotion(std::string_view& text) {
    if (is_rank_digit(text.back())) return PieceType::none;
    std::string_view rest = text;
    if (rest.ends_with(')')) rest.remove_suffix(1);
    if (rest.empty()) return PieceType::none;
    const char last = rest.back();
    const PieceType type = piece_type_of(last >= 'a' ? static_cast<char>(last - 32) : last);
    if (type == PieceType::none || type == PieceType::pawn) return PieceType::none;
    rest.remove_suffix(1);
    if (rest.ends_with('=') || rest.ends_with('(') || rest.ends_with('/')) rest.remove_suffix(1);
    text = rest;
    return type;
}

// The pieces of a kind that can legally go to a square, out of those in `origins`.
Bitboard legal_origins(const Position& position, PieceType type, Square to, Bitboard origins) {
    const Color side = position.turn();
    if ((position.pieces(side) & to.bit()) != 0) return 0;
    origins &= position.pieces(side, type) & attacks(type, side, to, position.occupied());
    for (const Square from : Squares(origins)) {
        if (!position.keeps_king_safe(Move(from, to))) origins ^= from.bit();
    }
    return origins;
}

ParsedMove find_piece_move(const Position& position, PieceType type, Square to, Bitboard origins) {
    origins = legal_origins(position, type, to, origins);
    if (origins == 0) return refuse_move(MoveFault::illegal);
    if (several(origins)) return refuse_move(MoveFault::ambiguous, origins);
    return Move(first(origins), to);
}

ParsedMove find_pawn_move(const Position& position, Square to, Bitboard origins,
                          PieceType promotion) {
    const PieceType tried = to.rank_for(position.turn()) == 7 ? PieceType::queen : PieceType::none;
    origins &= position.pieces(position.turn(), PieceType::pawn);
    for (const Square from : Squares(origins)) {
        if (!position.is_legal(Move(from, to, tried))) origins ^= from.bit();
    }
    if (origins == 0) return refuse_move(MoveFault::illegal);
    if (several(origins)) return refuse_move(MoveFault::ambiguous, origins);
    const Move move(first(origins), to, promotion);
    return tried == promotion ? move : if_legal(position, move);
}

} // namespace

words::Message MoveError::describe(std::string_view written) const {
    switch (fault) {
    case MoveFault::unreadable: return {"error.unreadable_move", {{"move", written}}};
    case MoveFault::illegal: return {"error.illegal_move", {{"move", written}}};
    case MoveFault::promotion_missing: return {"error.promotion_missing", {{"move", written}}};
    case MoveFault::ambiguous: break;
    }
    words::List squares{.kind = words::List::Kind::any};
    for (const Square from : Squares(origins))
        squares.items.push_back(words::verbatim(from.name()));
    return {"error.ambiguous_move", {{"move", written}, {"squares", squares}}};
}

[[gnu::flatten]] tl::expected<Move, MoveError> parse_san(const Position& position,
                                                         std::string_view text) {
    text = without_signs(text);
    if (text.size() < 2) return refuse_move(MoveFault::unreadable);
    if (text[0] == 'O' || text[0] == '0' || text[0] == 'o') return parse_castling(position, text);

    const PieceType named = piece_type_of(text[0]);
    if (named != PieceType::none) text.remove_prefix(1);
    const PieceType promotion = take_promotion(text);
    const auto to = text.size() >= 2 ? Square::parse(text.substr(text.size() - 2)) : std::nullopt;
    if (!to) return refuse_move(MoveFault::unreadable);
    text.remove_suffix(2);

    const bool takes = text.ends_with('x') || text.ends_with(':') || text.ends_with('X');
    if (takes || text.ends_with('-')) text.remove_suffix(1);
    Bitboard origins = ~Bitboard{0};
    const bool has_file = !text.empty() && is_file_letter(text[0]);
    if (has_file) {
        origins = file_mask(text[0] - 'a');
        text.remove_prefix(1);
    }
    if (!text.empty() && is_rank_digit(text[0])) {
        origins &= rank_mask(text[0] - '1');
        text.remove_prefix(1);
    }
    if (!text.empty()) return refuse_move(MoveFault::unreadable);

    // With a whole origin, the piece needs no name, and the move may be castling.
    if (!several(origins)) {
        const Square from = first(origins);
        if (named != PieceType::none && named != position.type_at(from)) {
            return refuse_move(MoveFault::illegal);
        }
        return if_legal(position, Move(from, *to, promotion));
    }
    if (named == PieceType::none || named == PieceType::pawn) {
        if (!has_file) origins &= takes ? ~file_mask(to->file()) : file_mask(to->file());
        return find_pawn_move(position, *to, origins, promotion);
    }
    if (promotion != PieceType::none) return refuse_move(MoveFault::illegal);
    return find_piece_move(position, named, *to, origins);
}

tl::expected<Move, MoveError> parse_uci(const Position& position, std::string_view text) {
    const auto move = Move::from_uci(text);
    if (!move) return refuse_move(MoveFault::unreadable);
    const Square from = move->from();
    const Bitboard own_rooks = position.castling_rooks() & position.pieces(position.turn());
    if (position.type_at(from) == PieceType::king && (own_rooks & move->to().bit()) != 0) {
        const Square to(move->to() > from ? 6 : 2, from.rank());
        return if_legal(position, Move(from, to, move->promotion()));
    }
    return if_legal(position, *move);
}

std::string to_san(const Position& position, Move move) {
    const Square from = move.from();
    const PieceType type = position.type_at(from);
    std::string text;
    if (position.is_castling(move)) {
        text = move.to() > from ? "O-O" : "O-O-O";
    } else {
        if (type != PieceType::pawn) {
            text += letter(type);
            const Bitboard rivals = legal_origins(position, type, move.to(), ~from.bit());
            const bool file_shared = (rivals & file_mask(from.file())) != 0;
            const bool rank_shared = (rivals & rank_mask(from.rank())) != 0;
            if (rivals != 0 && (!file_shared || rank_shared)) text += from.name()[0];
            if (file_shared) text += from.name()[1];
        } else if (position.is_capture(move)) {
            text += from.name()[0];
        }
        if (position.is_capture(move)) text += 'x';
        text += move.to().name();
        if (move.is_promotion()) text += {'=', letter(move.promotion())};
    }
    const Position next = position.after(move);
    if (next.in_check()) text += next.is_checkmate() ? '#' : '+';
    return text;
}

std::string to_numbered_san(Position position, std::span<const Move> moves) {
    std::string text;
    for (const Move move : moves) {
        const bool white = position.turn() == Color::white;
        const bool numbered = white || text.empty();
        if (!text.empty()) text += ' ';
        if (numbered) text += std::to_string(position.move_number()) + (white ? "." : "...");
        text += to_san(position, move);
        position.play(move);
    }
    return text;
}

} // namespace tactix::chess
