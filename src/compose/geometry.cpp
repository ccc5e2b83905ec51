#include "compose/geometry.hpp"

#include <algorithm>

namespace tactix::compose {
namespace {

// The kind is a template argument so that the annealer's inner loop has no branch on it.
template <Kind kind>
int attacks_by(const Pieces& pieces, Side side, Squares enemies, Squares occupied) {
    int attacks = 0;
    for (const int square : each(pieces[kind])) {
        attacks += std::popcount(reach(kind, side, square, occupied) & enemies);
    }
    return attacks;
}

// Pawns are half of a full army, so they are counted all at once.
int attacks_by_pawns(Squares pawns, Side side, Squares enemies) {
    constexpr Squares a_file = 0x0101010101010101ULL;
    const Squares ahead = side == white ? pawns << max_board_side : pawns >> max_board_side;
    return std::popcount(((ahead & ~a_file) >> 1U) & enemies) +
           std::popcount((ahead << 1U) & ~a_file & enemies);
}

template <typename NewSquare>
Pieces rearranged(const Pieces& pieces, NewSquare new_square) {
    Pieces result{};
    for (const Kind kind : all_kinds) {
        for (const int square : each(pieces[kind])) {
            result[kind] |= only(new_square(file_of(square), rank_of(square)));
        }
    }
    return result;
}

} // namespace

int count_attacks(const Pieces& pieces, Side side, Squares enemies) {
    const Squares occupied = squares_of(pieces) | enemies;
    return attacks_by<king>(pieces, side, enemies, occupied) +
           attacks_by<queen>(pieces, side, enemies, occupied) +
           attacks_by<rook>(pieces, side, enemies, occupied) +
           attacks_by<bishop>(pieces, side, enemies, occupied) +
           attacks_by<knight>(pieces, side, enemies, occupied) +
           attacks_by_pawns(pieces[pawn], side, enemies);
}

int count_attacks(const Placement& placement) {
    return count_attacks(placement[white], white, squares_of(placement[black])) +
           count_attacks(placement[black], black, squares_of(placement[white]));
}

Placement mirror(const Placement& placement, const Board& board) {
    const auto across = [&](int file, int rank) { return square_at(board.width - 1 - file, rank); };
    return {rearranged(placement[white], across), rearranged(placement[black], across)};
}

Placement flip_colours(const Placement& placement, const Board& board) {
    const auto over = [&](int file, int rank) { return square_at(file, board.height - 1 - rank); };
    return {rearranged(placement[black], over), rearranged(placement[white], over)};
}

Placement representative(const Placement& placement, const Problem& problem) {
    const Placement flipped =
        problem.has_equal_armies() ? flip_colours(placement, problem.board) : placement;
    return std::min(
        {placement, flipped, mirror(placement, problem.board), mirror(flipped, problem.board)});
}

bool is_natural(const Placement& placement, const Board& board) {
    constexpr Squares first_rank = 0xff;
    const Squares end_ranks = first_rank | (first_rank << square_at(0, board.height - 1));
    return std::ranges::all_of(placement, [&](const Pieces& pieces) {
        const int bishops = std::popcount(pieces[bishop]);
        const int on_light = std::popcount(pieces[bishop] & light_squares);
        return (pieces[pawn] & end_ranks) == 0 &&
               (bishops < 2 || (on_light > 0 && on_light < bishops));
    });
}

} // namespace tactix::compose
