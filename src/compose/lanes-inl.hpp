// Attack counts for all 64 squares at once, one board to a lane. Highway includes this file once
// for each instruction set, so its guard toggles instead of being `#pragma once`.
#if defined(TACTIX_COMPOSE_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef TACTIX_COMPOSE_LANES
#undef TACTIX_COMPOSE_LANES
#else
#define TACTIX_COMPOSE_LANES
#endif

#include "compose/kernels.hpp"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace tactix::compose::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<std::uint64_t, max_lanes>;
using Vector = hn::Vec<Tag>;
inline constexpr Tag tag;
inline constexpr std::size_t lanes = hn::MaxLanes(tag);

// Element i holds the squares from which a piece makes more than i attacks.
template <std::size_t Most>
using Levels = std::array<Vector, Most>;

template <typename Number>
HWY_INLINE Vector all(Number value) {
    return hn::Set(tag, static_cast<std::uint64_t>(value));
}

HWY_INLINE Vector without(Vector squares, Vector removed) {
    return hn::AndNot(removed, squares);
}

// Writes the chosen lanes to the front of a whole vector's room, and returns their number.
// Highway's Compress is slow here, as g++ copies its table to the stack at each call.
HWY_INLINE std::size_t keep(Vector values, hn::Mask<Tag> chosen, std::uint64_t* room) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3_DL // or better, such as Zen 4 and Sapphire Rapids
    hn::StoreU(Vector{_mm512_mask_compress_epi64(values.raw, chosen.raw, values.raw)}, tag, room);
    return hn::CountTrue(tag, chosen);
#else
    std::array<std::uint64_t, lanes> lane_values{};
    std::array<std::uint8_t, max_lanes> bits{};
    hn::StoreU(values, tag, lane_values.data());
    hn::StoreMaskBits(tag, chosen, bits.data());
    std::size_t count = 0;
    for (std::size_t lane = 0; lane < lanes; ++lane) {
        room[count] = lane_values[lane];
        count += (bits[0] >> lane) & 1U;
    }
    return count;
#endif
}

// How many of `pieces` pieces can stand on the given squares.
HWY_INLINE Vector seats(Vector squares, Vector pieces) {
    return hn::Min(hn::PopulationCount(squares), pieces);
}

template <int Bits>
HWY_INLINE Vector shift(Vector squares) {
    if constexpr (Bits > 0) {
        return hn::ShiftLeft<Bits>(squares);
    } else {
        return hn::ShiftRight<-Bits>(squares);
    }
}

// The squares on which a move of `files` files can end without having wrapped round the edge.
constexpr Squares unwrapped(int files) {
    const Squares rank = files >= 0 ? 0xffU << files : 0xffU >> -files;
    return (rank & 0xffU) * 0x0101010101010101ULL;
}

template <int Files, int Ranks>
HWY_INLINE Vector moved(Vector squares) {
    constexpr Squares inside = unwrapped(Files);
    return shift<(Ranks * max_board_side) + Files>(squares) & all(inside);
}

// The squares reached by sliding from the targets through `passable` ones (a Kogge-Stone fill).
template <int Files, int Ranks>
HWY_INLINE Vector slid(Vector targets, Vector passable) {
    constexpr int bits = (Ranks * max_board_side) + Files;
    constexpr Squares inside = unwrapped(Files);
    passable = passable & all(inside);
    targets = hn::OrAnd(targets, passable, shift<bits>(targets));
    passable = passable & shift<bits>(passable);
    targets = hn::OrAnd(targets, passable, shift<2 * bits>(targets));
    passable = passable & shift<2 * bits>(passable);
    targets = hn::OrAnd(targets, passable, shift<4 * bits>(targets));
    return moved<Files, Ranks>(targets);
}

template <std::size_t Left, std::size_t Right>
HWY_INLINE Levels<Left + Right> sum(const Levels<Left>& left, const Levels<Right>& right) {
    Levels<Left + Right> total;
    for (std::size_t i = 0; i < Left + Right; ++i) {
        total[i] = (i < Left ? left[i] : all(0)) | (i < Right ? right[i] : all(0));
    }
    for (std::size_t i = 0; i < Left; ++i) {
        for (std::size_t j = 0; j < Right; ++j) {
            total[i + j + 1] = hn::OrAnd(total[i + j + 1], left[i], right[j]);
        }
    }
    return total;
}

HWY_INLINE Levels<2> tally(Vector first, Vector second) {
    return {first | second, first & second};
}

HWY_INLINE Levels<4> tally(Vector first, Vector second, Vector third, Vector fourth) {
    return sum(tally(first, second), tally(third, fourth));
}

// The four rotations of a leap.
template <int Files, int Ranks>
HWY_INLINE Levels<4> leap_levels(Vector targets) {
    return tally(moved<Files, Ranks>(targets), moved<-Ranks, Files>(targets),
                 moved<-Files, -Ranks>(targets), moved<Ranks, -Files>(targets));
}

template <int Files, int Ranks>
HWY_INLINE std::array<Vector, 4> slides_from(Vector targets, Vector blockers) {
    const Vector passable = hn::Not(blockers);
    return {slid<Files, Ranks>(targets, passable), slid<-Ranks, Files>(targets, passable),
            slid<-Files, -Ranks>(targets, passable), slid<Ranks, -Files>(targets, passable)};
}

template <int Files, int Ranks>
HWY_INLINE Levels<4> slide_levels(Vector targets, Vector blockers) {
    const std::array<Vector, 4> rays = slides_from<Files, Ranks>(targets, blockers);
    return tally(rays[0], rays[1], rays[2], rays[3]);
}

HWY_INLINE Levels<2> pawn_levels(Vector targets) {
    return tally(moved<1, -1>(targets), moved<-1, -1>(targets));
}

HWY_INLINE Levels<8> knight_levels(Vector targets) {
    return sum(leap_levels<1, 2>(targets), leap_levels<2, 1>(targets));
}

HWY_INLINE Levels<8> king_levels(Vector targets) {
    return sum(leap_levels<1, 1>(targets), leap_levels<1, 0>(targets));
}

// Keeps the open squares, and takes one attack off those that another piece is counting on.
template <std::size_t Most>
HWY_INLINE Levels<Most> charged(Levels<Most> levels, Vector open, Vector wanted) {
    const Vector free = without(open, wanted);
    for (std::size_t i = 0; i < Most; ++i) {
        levels[i] = hn::OrAnd(levels[i] & free, i + 1 < Most ? levels[i + 1] : all(0), open);
    }
    return levels;
}

// The sum of the `pieces` highest counts.
template <std::size_t Most>
HWY_INLINE Vector best(const Levels<Most>& levels, Vector pieces) {
    Vector total = all(0);
    for (const Vector& level : levels) {
        total = total + seats(level, pieces);
    }
    return total;
}

} // namespace tactix::compose::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
