#pragma once

#include "compose/problem.hpp"

#include <bit>
#include <span>

// The composer's own attack tables. They share nothing with src/chess, which checks their results.
namespace tactix::compose {

struct Offset {
    int files;
    int ranks;
};

// Diagonals first; within each four, the two directions towards h8 come first.
inline constexpr std::array<Offset, 8> directions{
    {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
inline constexpr std::array<Offset, 8> knight_jumps{
    {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}};

inline constexpr Squares light_squares = 0x55aa55aa55aa55aaULL;

constexpr Squares only(int square) {
    return Squares{1} << square;
}
constexpr int square_at(int file, int rank) {
    return (rank * max_board_side) + file;
}
constexpr int file_of(int square) {
    return square % max_board_side;
}
constexpr int rank_of(int square) {
    return square / max_board_side;
}

// for (int square : each(squares)) visits a set from a1 to h8.
struct EachSquare {
    Squares rest;

    [[nodiscard]] constexpr EachSquare begin() const { return *this; }
    [[nodiscard]] static constexpr EachSquare end() { return {0}; }
    constexpr int operator*() const { return std::countr_zero(rest); }
    constexpr void operator++() { rest &= rest - 1; }
    bool operator==(const EachSquare&) const = default;
};
constexpr EachSquare each(Squares squares) {
    return {squares};
}

// The square reached by taking `offset` `times` times, or nothing beyond the 8x8 board.
constexpr Squares step(int square, Offset offset, int times = 1) {
    const int file = file_of(square) + (offset.files * times);
    const int rank = rank_of(square) + (offset.ranks * times);
    const bool inside = file >= 0 && file < max_board_side && rank >= 0 && rank < max_board_side;
    return inside ? only(square_at(file, rank)) : 0;
}

// The half-open range of `directions` along which a kind slides.
struct DirectionRange {
    std::size_t first;
    std::size_t last;
};
constexpr DirectionRange slides(Kind kind) {
    return {.first = kind == queen || kind == bishop ? 0U : 4U,
            .last = kind == queen || kind == rook ? 8U : 4U};
}

namespace tables {

using PerSquare = std::array<Squares, 64>;

constexpr PerSquare reach_of(std::span<const Offset> offsets, int distance) {
    PerSquare reach{};
    for (int square = 0; Squares & reached : reach) {
        for (const Offset offset : offsets) {
            for (int times = 1; times <= distance; ++times) {
                reached |= step(square, offset, times);
            }
        }
        ++square;
    }
    return reach;
}

inline constexpr PerSquare kings = reach_of(directions, 1);
inline constexpr PerSquare knights = reach_of(knight_jumps, 1);
inline constexpr std::array pawns{reach_of(std::span(directions).first(2), 1),
                                  reach_of(std::span(directions).subspan(2, 2), 1)};
inline constexpr auto rays = [] {
    std::array<PerSquare, directions.size()> all{};
    for (std::size_t direction = 0; direction < all.size(); ++direction) {
        all[direction] = reach_of(std::span(directions).subspan(direction, 1), max_board_side);
    }
    return all;
}();

} // namespace tables

// The squares from `square` along one direction, up to and including the first occupied one.
constexpr Squares ray(std::size_t direction, int square, Squares occupied) {
    const tables::PerSquare& rays = tables::rays[direction];
    const Squares whole = rays[static_cast<std::size_t>(square)];
    // The corner stands in for a missing blocker: nothing lies beyond it.
    const int blocker = direction % 4 < 2 ? std::countr_zero((whole & occupied) | only(63))
                                          : 63 - std::countl_zero((whole & occupied) | only(0));
    return whole ^ rays[static_cast<std::size_t>(blocker)];
}

// The squares that a king, knight or pawn attacks; nothing for a slider.
constexpr Squares leaps(Kind kind, Side side, int square) {
    const auto index = static_cast<std::size_t>(square);
    switch (kind) {
    case king: return tables::kings[index];
    case knight: return tables::knights[index];
    case pawn: return tables::pawns[side][index];
    default: return 0;
    }
}

constexpr Squares reach(Kind kind, Side side, int square, Squares occupied) {
    Squares reached = leaps(kind, side, square);
    for (std::size_t direction = slides(kind).first; direction < slides(kind).last; ++direction) {
        reached |= ray(direction, square, occupied);
    }
    return reached;
}

// How many attacks one side's pieces make on the enemy's squares.
int count_attacks(const Pieces& pieces, Side side, Squares enemies);
int count_attacks(const Placement& placement);

Placement mirror(const Placement& placement, const Board& board);

// Upside down, with the colours exchanged: the same attacks, made by the other side.
Placement flip_colours(const Placement& placement, const Board& board);

// Of a board, its mirror image and, with equal armies, their colour flips: always the same one.
Placement representative(const Placement& placement, const Problem& problem);

// Whether no pawn is on an end rank, and no side has two bishops or more on one colour alone.
bool is_natural(const Placement& placement, const Board& board);

} // namespace tactix::compose
