#include "explanation/phrases.hpp"

#include "chess/notation.hpp"

#include <fmt/core.h>

namespace tactix::explanation {

using namespace chess;
using namespace puzzle;

std::string san(const Ply& ply) {
    return to_san(ply.before, ply.move);
}

std::string_view noun(PieceType type) {
    constexpr std::array<std::string_view, 6> nouns = {"pawn", "knight", "bishop",
                                                       "rook", "queen",  "king"};
    return nouns[index(type)];
}

std::string a_piece(PieceType type) {
    return fmt::format("{} {}", type == PieceType::pawn ? "a" : "the", noun(type));
}

std::string piece_on(const Position& position, Square square) {
    return fmt::format("the {} on {}", noun(position.type_at(square)), square.name());
}

std::string list_pieces(const Position& position, Bitboard pieces) {
    if (count(pieces) == 1 && position.type_at(first(pieces)) == PieceType::pawn)
        return piece_on(position, first(pieces));
    std::string list;
    for (int number = static_cast<int>(PieceType::king); number >= 0; --number) {
        const auto type = static_cast<PieceType>(number);
        const Bitboard these = pieces & position.pieces(type);
        if (these == 0) continue;
        pieces &= ~these;
        if (!list.empty()) list += pieces == 0 ? " and " : ", ";
        const std::string_view amount = count(these) == 2 ? "two" : "several";
        list += several(these) ? fmt::format("{} {}s", amount, noun(type)) : a_piece(type);
    }
    return list;
}

std::string list_others(const Position& position, Bitboard pieces, PieceType named) {
    return count(pieces) == 1 && position.type_at(first(pieces)) == named
               ? piece_on(position, first(pieces))
               : list_pieces(position, pieces);
}

std::string taking(const Ply& ply) {
    return ply.captures() ? "takes " + a_piece(ply.captured) : "";
}

std::string both(const std::string& one, const std::string& other) {
    return one.empty() || other.empty() ? one + other : one + " and " + other;
}

} // namespace tactix::explanation
