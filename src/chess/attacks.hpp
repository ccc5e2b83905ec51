#pragma once

#include "chess/types.hpp"

#include <array>

namespace tactix::chess {
namespace detail {

// Constant data, so nothing is computed at start-up.
struct AttackTables {
    Bitboard pawn[2][64];
    Bitboard knight[64];
    Bitboard king[64];
    // The lines through a square, without the square.
    Bitboard file[64];
    Bitboard diagonal[64];
    Bitboard antidiagonal[64];
    // By the slider's file and the six inner squares of its rank.
    std::uint8_t rank[8][64];
};
extern const AttackTables attack_tables;

// Hyperbola quintessence: a subtraction borrows up to the first blocker, and swapping the bytes
// turns the line round for the other direction.
inline Bitboard slide(Square from, Bitboard line, Bitboard occupied) {
    const Bitboard blockers = occupied & line;
    const Bitboard down = __builtin_bswap64(blockers) - __builtin_bswap64(from.bit());
    return ((blockers - from.bit()) ^ __builtin_bswap64(down)) & line;
}

} // namespace detail

inline Bitboard pawn_attacks(Color color, Square from) {
    return detail::attack_tables.pawn[index(color)][from.index()];
}
inline Bitboard knight_attacks(Square from) {
    return detail::attack_tables.knight[from.index()];
}
inline Bitboard king_attacks(Square from) {
    return detail::attack_tables.king[from.index()];
}
// What a bishop and a rook attack on an empty board.
inline Bitboard diagonals_through(Square from) {
    return detail::attack_tables.diagonal[from.index()] |
           detail::attack_tables.antidiagonal[from.index()];
}
inline Bitboard straights_through(Square from) {
    return file_mask(from.file()) ^ rank_mask(from.rank());
}
inline Bitboard bishop_attacks(Square from, Bitboard occupied) {
    return detail::slide(from, detail::attack_tables.diagonal[from.index()], occupied) |
           detail::slide(from, detail::attack_tables.antidiagonal[from.index()], occupied);
}
inline Bitboard rook_attacks(Square from, Bitboard occupied) {
    const int shift = from.rank() * 8;
    const Bitboard along = detail::attack_tables.rank[from.file()][occupied >> (shift + 1) & 63];
    return along << shift | detail::slide(from, detail::attack_tables.file[from.index()], occupied);
}

// The squares that a piece attacks, the first blocker on each ray included.
inline Bitboard attacks(PieceType type, Color color, Square from, Bitboard occupied) {
    switch (type) {
    case PieceType::pawn: return pawn_attacks(color, from);
    case PieceType::knight: return knight_attacks(from);
    case PieceType::bishop: return bishop_attacks(from, occupied);
    case PieceType::rook: return rook_attacks(from, occupied);
    case PieceType::queen: return bishop_attacks(from, occupied) | rook_attacks(from, occupied);
    case PieceType::king: return king_attacks(from);
    default: return 0;
    }
}

// The whole rank, file or diagonal through two different squares; empty if they share none.
Bitboard line_through(Square one, Square other);

// The squares strictly between two on a line; empty if they share none.
Bitboard between(Square one, Square other);

} // namespace tactix::chess
