#pragma once

#include "chess/types.hpp"

#include <boost/container/static_vector.hpp>

#include <algorithm>
#include <array>
#include <span>
#include <vector>

namespace tactix::chess {

// Castling is the king's move of two squares. Only a Position can tell whether a move is legal.
class Move {
public:
    constexpr Move() = default;
    constexpr Move(Square from, Square to, PieceType promotion = PieceType::none)
        : bits_(static_cast<std::uint16_t>(
              from.index() | to.index() << 6 |
              (promotion == PieceType::none ? 0 : static_cast<int>(promotion) << 12))) {}

    // "e2e4" or "e7e8q", by its form alone.
    static std::optional<Move> from_uci(std::string_view text);

    // Move() is the null move, "0000", which is legal nowhere.
    [[nodiscard]] constexpr bool is_null() const { return bits_ == 0; }
    [[nodiscard]] constexpr Square from() const { return Square(bits_ & 63); }
    [[nodiscard]] constexpr Square to() const { return Square(bits_ >> 6 & 63); }
    [[nodiscard]] constexpr bool is_promotion() const { return bits_ >> 12 != 0; }
    [[nodiscard]] constexpr PieceType promotion() const {
        return is_promotion() ? static_cast<PieceType>(bits_ >> 12) : PieceType::none;
    }
    [[nodiscard]] std::string uci() const;

    auto operator<=>(const Move&) const = default;

private:
    std::uint16_t bits_ = 0;
};

// "e2e4 e7e5".
std::string to_uci(std::span<const Move> moves);

// No known position has over 218 moves, and from_fen refuses more pieces than a game can have.
using MoveList = boost::container::static_vector<Move, 256>;

} // namespace tactix::chess
