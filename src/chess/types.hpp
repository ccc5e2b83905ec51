#pragma once

#include <bit>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace tactix::chess {

enum class Color : std::uint8_t { white, black };
enum class PieceType : std::uint8_t { pawn, knight, bishop, rook, queen, king, none };

constexpr Color operator~(Color color) {
    return color == Color::white ? Color::black : Color::white;
}
constexpr std::size_t index(Color color) {
    return static_cast<std::size_t>(color);
}
constexpr std::size_t index(PieceType type) {
    return static_cast<std::size_t>(type);
}

inline constexpr std::string_view piece_letters = "PNBRQK";

constexpr char letter(PieceType type) {
    return piece_letters[index(type)];
}

// From an upper-case English letter; none for any other character.
constexpr PieceType piece_type_of(char upper_case) {
    switch (upper_case) {
    case 'P': return PieceType::pawn;
    case 'N': return PieceType::knight;
    case 'B': return PieceType::bishop;
    case 'R': return PieceType::rook;
    case 'Q': return PieceType::queen;
    case 'K': return PieceType::king;
    default: return PieceType::none;
    }
}

// Material in pawns. The king is never traded, so it counts for nothing.
constexpr int worth(PieceType type) {
    constexpr int pawns[] = {1, 3, 3, 5, 9, 0, 0};
    return pawns[index(type)];
}

struct Piece {
    Color color;
    PieceType type;

    bool operator==(const Piece&) const = default;
};

// A set of squares: bit 0 is a1, bit 7 is h1, bit 63 is h8.
using Bitboard = std::uint64_t;

constexpr bool is_file_letter(char c) {
    return c >= 'a' && c <= 'h';
}
constexpr bool is_rank_digit(char c) {
    return c >= '1' && c <= '8';
}

class Square {
public:
    constexpr Square() = default;
    constexpr explicit Square(int index) : index_(static_cast<std::uint8_t>(index)) {}
    constexpr Square(int file, int rank) : Square(rank * 8 + file) {}

    static constexpr std::optional<Square> parse(std::string_view name) {
        if (name.size() != 2 || !is_file_letter(name[0]) || !is_rank_digit(name[1]))
            return std::nullopt;
        return Square(name[0] - 'a', name[1] - '1');
    }

    [[nodiscard]] constexpr int index() const { return index_; }
    [[nodiscard]] constexpr int file() const { return index_ & 7; }
    [[nodiscard]] constexpr int rank() const { return index_ >> 3; }
    // The rank as that side counts it: 0 is its own back rank.
    [[nodiscard]] constexpr int rank_for(Color side) const {
        return side == Color::white ? rank() : 7 - rank();
    }
    [[nodiscard]] constexpr Bitboard bit() const { return Bitboard{1} << index_; }
    [[nodiscard]] std::string name() const {
        return {static_cast<char>('a' + file()), static_cast<char>('1' + rank())};
    }

    auto operator<=>(const Square&) const = default;

private:
    std::uint8_t index_ = 0;
};

constexpr Bitboard file_mask(int file) {
    return Bitboard{0x0101010101010101} << file;
}
constexpr Bitboard rank_mask(int rank) {
    return Bitboard{0xff} << (8 * rank);
}
constexpr int count(Bitboard set) {
    return std::popcount(set);
}
constexpr bool several(Bitboard set) {
    return (set & (set - 1)) != 0;
}
constexpr Square first(Bitboard set) {
    return Square(std::countr_zero(set));
}

// for (Square square : Squares(set)) visits a set from a1 to h8.
class Squares {
public:
    constexpr explicit Squares(Bitboard set) : set_(set) {}

    [[nodiscard]] constexpr Squares begin() const { return *this; }
    [[nodiscard]] static constexpr Squares end() { return Squares(0); }
    constexpr Square operator*() const { return first(set_); }
    constexpr void operator++() { set_ &= set_ - 1; }
    bool operator==(const Squares&) const = default;

private:
    Bitboard set_;
};

} // namespace tactix::chess
