#include "base/text.hpp"
#include "chess/attacks.hpp"
#include "chess/position.hpp"

namespace tactix::chess {
namespace {

struct CastlingRight {
    char letter;
    Color color;
    Square rook;
};
constexpr CastlingRight castling_rights[] = {{'K', Color::white, Square(7, 0)},
                                             {'Q', Color::white, Square(0, 0)},
                                             {'k', Color::black, Square(7, 7)},
                                             {'q', Color::black, Square(0, 7)}};

bool read_fen_counter(std::string_view field, int& counter) {
    if (field.empty() || field == "-") return true;
    counter = base::parse_number<int>(field).value_or(-1);
    return counter >= 0 && counter <= max_fen_counter;
}

// Engines crash on positions that no game can reach.
const char* impossibility(const Position& position) {
    for (const Color color : {Color::white, Color::black}) {
        if (count(position.pieces(color, PieceType::king)) != 1) {
            return "error.bad_fen.kings";
        }
        const auto beyond = [&](PieceType type, int initial) {
            return std::max(0, count(position.pieces(color, type)) - initial);
        };
        if (beyond(PieceType::pawn, 0) + beyond(PieceType::knight, 2) +
                beyond(PieceType::bishop, 2) + beyond(PieceType::rook, 2) +
                beyond(PieceType::queen, 1) >
            8) {
            return "error.bad_fen.too_many_men";
        }
    }
    if ((position.pieces(PieceType::pawn) & (rank_mask(0) | rank_mask(7))) != 0) {
        return "error.bad_fen.pawn_rank";
    }
    if (position.attackers(position.king(~position.turn()), position.turn()) != 0) {
        return "error.bad_fen.waiting_side_in_check";
    }
    const Bitboard checkers = position.checkers();
    if (several(checkers)) {
        const Bitboard line = line_through(first(checkers), first(checkers & (checkers - 1)));
        if (count(checkers) > 2 || (line & position.king(position.turn()).bit()) != 0) {
            return "error.bad_fen.checks";
        }
    }
    return nullptr;
}

bool pawn_just_crossed(const Position& position, Square square) {
    const Color mover = ~position.turn();
    if (square.rank_for(mover) != 2) return false;
    const int step = mover == Color::white ? 8 : -8;
    const Bitboard vacated = square.bit() | Square(square.index() - step).bit();
    return (position.occupied() & vacated) == 0 &&
           position.piece_at(Square(square.index() + step)) == Piece{mover, PieceType::pawn};
}

} // namespace

tl::expected<Position, words::Message> Position::from_fen(std::string_view fen) {
    const auto refuse = [](const char* key) { return tl::unexpected(words::Message(key)); };
    Position position{Empty{}};

    int file = 0;
    int rank = 7;
    for (const char symbol : base::take_word(fen)) {
        const bool black = symbol >= 'a';
        const PieceType type = piece_type_of(black ? static_cast<char>(symbol - 32) : symbol);
        if (symbol == '/') {
            if (file != 8 || rank-- == 0) return refuse("error.bad_fen.board");
            file = 0;
        } else if (file > 7) {
            return refuse("error.bad_fen.board");
        } else if (symbol >= '1' && symbol <= '8') {
            file += symbol - '0';
        } else if (type != PieceType::none) {
            position.put(Square(file++, rank), {black ? Color::black : Color::white, type});
        } else {
            return refuse("error.bad_fen.character");
        }
    }
    if (file != 8 || rank != 0) return refuse("error.bad_fen.board");

    const std::string_view side = base::take_word(fen);
    if (side != "w" && side != "b") return refuse("error.bad_fen.side");
    position.turn_ = side == "w" ? Color::white : Color::black;
    if (const char* const cause = impossibility(position)) return refuse(cause);

    const std::string_view castling = base::take_word(fen);
    if (castling.find_first_not_of("KQkq-") != std::string_view::npos) {
        return refuse(castling.find_first_not_of("KQkqABCDEFGHabcdefgh") == std::string_view::npos
                          ? "error.bad_fen.chess960"
                          : "error.bad_fen.castling");
    }
    for (const auto& [symbol, color, rook] : castling_rights) {
        if (castling.find(symbol) != std::string_view::npos &&
            position.king(color) == Square(4, rook.rank())) {
            position.castling_rooks_ |= rook.bit() & position.pieces(color, PieceType::rook);
        }
    }

    const std::string_view passed = base::take_word(fen);
    if (const auto square = Square::parse(passed)) {
        if (pawn_just_crossed(position, *square)) position.set_en_passant_if_legal(*square);
    } else if (!passed.empty() && passed != "-") {
        return refuse("error.bad_fen.en_passant");
    }

    if (!read_fen_counter(base::take_word(fen), position.halfmove_clock_) ||
        !read_fen_counter(base::take_word(fen), position.move_number_)) {
        return refuse("error.bad_fen.counters");
    }
    position.move_number_ = std::max(1, position.move_number_);
    if (!base::take_word(fen).empty()) return refuse("error.bad_fen.fields");
    return position;
}

std::string Position::epd() const {
    std::string text;
    text.reserve(96);
    for (int rank = 7; rank >= 0; --rank) {
        char gap = '0';
        for (int file = 0; file < 8; ++file) {
            const auto piece = piece_at(Square(file, rank));
            if (!piece) {
                ++gap;
                continue;
            }
            if (gap != '0') text += gap;
            gap = '0';
            text +=
                static_cast<char>(letter(piece->type) + (piece->color == Color::black ? 32 : 0));
        }
        if (gap != '0') text += gap;
        text += rank > 0 ? '/' : ' ';
    }
    text += turn_ == Color::white ? "w " : "b ";
    for (const CastlingRight& right : castling_rights) {
        if ((castling_rooks_ & right.rook.bit()) != 0) text += right.letter;
    }
    text += castling_rooks_ == 0 ? "- " : " ";
    text += en_passant_ ? en_passant_->name() : "-";
    return text;
}

std::string Position::fen() const {
    return epd() + ' ' + std::to_string(halfmove_clock_) + ' ' + std::to_string(move_number_);
}

} // namespace tactix::chess
