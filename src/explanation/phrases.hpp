#pragma once

#include "puzzle/line.hpp"

namespace tactix::explanation {

std::string san(const puzzle::Ply& ply);
std::string_view noun(chess::PieceType type);
// "the rook", but "a pawn".
std::string a_piece(chess::PieceType type);
// "the rook on d8".
std::string piece_on(const chess::Position& position, chess::Square square);
// "the king and the rook", the most important first.
std::string list_pieces(const chess::Position& position, chess::Bitboard pieces);
// The same, but with its square for a lone piece of a kind that the sentence has named already.
std::string list_others(const chess::Position& position, chess::Bitboard pieces,
                        chess::PieceType named);
// "takes the knight"; empty for a move that takes nothing.
std::string taking(const puzzle::Ply& ply);
// Joins with "and", unless either is empty.
std::string both(const std::string& one, const std::string& other);

} // namespace tactix::explanation
