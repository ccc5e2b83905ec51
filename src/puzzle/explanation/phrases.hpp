#pragma once

#include "puzzle/line.hpp"

namespace tactix::puzzle {

std::string san(const Ply& ply);
std::string_view noun(chess::PieceType type);
// "the king and the rook", the most important first.
std::string list_pieces(const chess::Position& position, chess::Bitboard pieces);
// The move and what it does: "Nxa8 takes the rook", "Rd8# is a back-rank mate".
std::string deed(const Step& step);

} // namespace tactix::puzzle
