#pragma once

#include "chess/move.hpp"
#include "words/message.hpp"

#include <tl/expected.hpp>

namespace tactix::chess {

inline constexpr std::string_view initial_fen =
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

// Both move counters stop here, so that every position's FEN can be read again.
inline constexpr int max_fen_counter = 1'000'000;

// A position of standard chess that is safe to give to an engine. It is a small value: copy it
// instead of taking moves back.
class Position {
public:
    // The initial position.
    Position();

    // Refuses impossible placements. Castling rights and an en passant square that the placement
    // rules out are dropped, and the last four fields may be missing.
    static tl::expected<Position, words::Message> from_fen(std::string_view fen);

    [[nodiscard]] std::string fen() const;
    // The FEN without its two counters: equal for equal positions.
    [[nodiscard]] std::string epd() const;

    [[nodiscard]] Color turn() const { return turn_; }
    [[nodiscard]] int halfmove_clock() const { return halfmove_clock_; }
    [[nodiscard]] int move_number() const { return move_number_; }
    // Set only when the capture is legal.
    [[nodiscard]] std::optional<Square> en_passant() const { return en_passant_; }
    // The squares of the rooks that may still castle.
    [[nodiscard]] Bitboard castling_rooks() const { return castling_rooks_; }

    [[nodiscard]] Bitboard occupied() const { return by_color_[0] | by_color_[1]; }
    [[nodiscard]] Bitboard pieces(Color color) const { return by_color_[index(color)]; }
    [[nodiscard]] Bitboard pieces(PieceType type) const { return by_type_[index(type)]; }
    [[nodiscard]] Bitboard pieces(Color color, PieceType type) const {
        return pieces(color) & pieces(type);
    }
    // Everything but kings and pawns.
    [[nodiscard]] Bitboard officers() const {
        return occupied() & ~pieces(PieceType::king) & ~pieces(PieceType::pawn);
    }
    [[nodiscard]] PieceType type_at(Square square) const { return board_[square.index()]; }
    [[nodiscard]] std::optional<Piece> piece_at(Square square) const;
    [[nodiscard]] Square king(Color color) const { return first(pieces(color, PieceType::king)); }

    // The pieces of `by` that attack a square, if only `blockers` stood in the sliders' way.
    [[nodiscard]] Bitboard attackers(Square target, Color by, Bitboard blockers) const;
    [[nodiscard]] Bitboard attackers(Square target, Color by) const {
        return attackers(target, by, occupied());
    }
    [[nodiscard]] Bitboard checkers() const { return attackers(king(turn_), ~turn_); }
    [[nodiscard]] bool in_check() const { return checkers() != 0; }
    // The pieces of a colour that are pinned to their king.
    [[nodiscard]] Bitboard pinned(Color color) const;

    [[nodiscard]] MoveList legal_moves() const;
    [[nodiscard]] bool is_legal(Move move) const;
    // For a move, other than castling, that the piece could make if kings did not matter.
    [[nodiscard]] bool keeps_king_safe(Move move) const;
    [[nodiscard]] bool is_checkmate() const { return in_check() && legal_moves().empty(); }
    [[nodiscard]] bool is_stalemate() const { return !in_check() && legal_moves().empty(); }

    // The rest take a legal move.
    [[nodiscard]] bool is_castling(Move move) const {
        const int files = move.from().file() - move.to().file();
        return type_at(move.from()) == PieceType::king && (files == 2 || files == -2);
    }
    [[nodiscard]] bool is_en_passant(Move move) const {
        return type_at(move.from()) == PieceType::pawn && move.to() == en_passant_;
    }
    // The kind of piece that the move takes, or none.
    [[nodiscard]] PieceType captured(Move move) const {
        return is_en_passant(move) ? PieceType::pawn : type_at(move.to());
    }
    [[nodiscard]] bool is_capture(Move move) const { return captured(move) != PieceType::none; }
    [[nodiscard]] bool gives_check(Move move) const { return after(move).in_check(); }

    void play(Move move);
    [[nodiscard]] Position after(Move move) const {
        Position next = *this;
        next.play(move);
        return next;
    }
    [[nodiscard]] Position after(std::span<const Move> line) const {
        Position next = *this;
        for (const Move move : line) next.play(move);
        return next;
    }
    // The same board with the other side to move. The side to move must not be in check.
    [[nodiscard]] Position after_pass() const;
    // The same where the pass counts as a move, so that the next one has its right number.
    [[nodiscard]] Position after_counted_pass() const;
    // The position as someone sees it who does not know the game: both counters at their start.
    [[nodiscard]] Position without_history() const;

    bool operator==(const Position&) const = default;

private:
    struct Empty {};
    explicit Position(Empty /*tag*/) { board_.fill(PieceType::none); }

    void put(Square square, Piece piece);
    void remove(Square square, Piece piece);
    void set_en_passant_if_legal(Square square);
    [[nodiscard]] Bitboard pawn_targets(Square from) const;
    [[nodiscard]] Bitboard castling_targets() const;

    std::array<Bitboard, 6> by_type_{};
    std::array<Bitboard, 2> by_color_{};
    Bitboard castling_rooks_ = 0;
    std::array<PieceType, 64> board_{};
    int halfmove_clock_ = 0;
    int move_number_ = 1;
    std::optional<Square> en_passant_;
    Color turn_ = Color::white;
};

// The legal moves that give mate at once.
std::vector<Move> mates_in_one(const Position& position);

} // namespace tactix::chess
