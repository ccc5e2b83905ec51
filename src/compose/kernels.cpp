#include "compose/kernels.hpp"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "compose/kernels.cpp"
#include <hwy/foreach_target.h>
// These must follow foreach_target.h, which compiles the file again for each instruction set.
#include "compose/auction-inl.hpp"
#include "compose/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tactix::compose::HWY_NAMESPACE {
namespace {

// Loads a vector from `first` on, with empty boards in any lanes past the end.
HWY_INLINE Vector load_padded(std::span<const Squares> boards, std::size_t first) {
    if (first + lanes <= boards.size()) {
        return hn::LoadU(tag, &boards[first]);
    }
    std::array<Squares, lanes> padded{};
    std::ranges::copy(boards.subspan(first), padded.begin());
    return hn::LoadU(tag, padded.data());
}

// Rule 1: signatures.

struct Half {
    Vector open;
    Vector doubles; // how many pawns may attack twice
    Vector wanted;  // their squares, unless there are some to spare
    Levels<4> king_diagonal;
    Levels<4> king_straight;
};

HWY_INLINE Half describe(const Field& field, Vector targets) {
    const Vector open = without(all(field.board), targets);
    const Vector doubles = pawn_levels(targets)[1] & open;
    const Vector wanted =
        hn::IfThenZeroElse(hn::PopulationCount(doubles) > all(field.pawns), doubles);
    return {.open = open,
            .doubles = seats(doubles, all(field.pawns)),
            .wanted = wanted,
            .king_diagonal = charged(leap_levels<1, 1>(targets), open, wanted),
            .king_straight = charged(leap_levels<1, 0>(targets), open, all(0))};
}

HWY_INLINE Vector sign(const Field& field, Vector targets) {
    const Half half = describe(field, targets);
    Vector key =
        hn::ShiftLeft<8>(best(half.king_straight, all(1))) | best(half.king_diagonal, all(1));

    // Either no ray crosses a wanted square, or one does and a pawn loses its second attack.
    const auto crossing = charged(slide_levels<1, 1>(targets, all(0)), half.open, half.wanted);
    const auto stopping = charged(slide_levels<1, 1>(targets, half.wanted), half.open, half.wanted);
    for (std::size_t pieces = followed_diagonals; pieces > 0; --pieces) {
        const Vector one_more =
            hn::Max(best(stopping, all(pieces)) + all(1), best(crossing, all(pieces)));
        key = hn::ShiftLeft<8>(key) | (one_more - all(1));
    }
    const auto knights = charged(knight_levels(targets), half.open, all(0));
    for (std::size_t pieces = followed_knights; pieces > 0; --pieces) {
        key = hn::ShiftLeft<8>(key) | best(knights, all(pieces));
    }
    return hn::ShiftLeft<8>(key) | half.doubles;
}

void sign_all(const Field& field, std::span<const Squares> halves, std::span<SignatureKey> keys) {
    for (std::size_t first = 0; first < halves.size(); first += lanes) {
        std::array<SignatureKey, lanes> signed_lanes{};
        hn::StoreU(sign(field, load_padded(halves, first)), tag, signed_lanes.data());
        if (first + lanes <= halves.size()) {
            std::ranges::copy(signed_lanes, &keys[first]);
        } else {
            std::copy_n(signed_lanes.begin(), halves.size() - first, &keys[first]);
        }
    }
}

// Rule 2: claims.

void gather(const Field& field, std::span<const Squares> halves, Evidence& evidence) {
    evidence.size = halves.size();
    for (std::size_t first = 0; first < halves.size(); first += lanes) {
        const Vector targets = load_padded(halves, first);
        const Half half = describe(field, targets);
        hn::StoreU(targets, tag, &evidence.targets[first]);
        hn::StoreU(targets | half.wanted, tag, &evidence.taken[first]);
        hn::StoreU(half.open, tag, &evidence.king[0][first]);
        hn::StoreU(half.open, tag, &evidence.knight[0][first]);
        const std::array<Vector, 4> rays = slides_from<1, 0>(targets, all(0));
        for (std::size_t i = 0; i < 4; ++i) {
            hn::StoreU(half.king_diagonal[i] | half.king_straight[i], tag,
                       &evidence.king[i + 1][first]);
            hn::StoreU(rays[i] & half.open, tag, &evidence.straight_rays[i][first]);
        }
        const Levels<8> knights = knight_levels(targets);
        for (std::size_t i = 0; i < knights.size(); ++i) {
            hn::StoreU(knights[i] & half.open, tag, &evidence.knight[i + 1][first]);
        }
    }
}

// Element i: where these halves make up a king's `attacks`, if the other half gives i of them.
HWY_INLINE std::array<Vector, 5> king_needs(const Evidence& evidence, std::size_t first,
                                            int attacks) {
    std::array<Vector, 5> needs;
    for (std::size_t given = 0; given < needs.size(); ++given) {
        const auto missing =
            static_cast<std::size_t>(std::max(attacks - static_cast<int>(given), 0));
        needs[given] = missing < evidence.king.size()
                           ? hn::LoadU(tag, &evidence.king[missing][first])
                           : all(0);
    }
    return needs;
}

// One where some square gives the king what it needs, otherwise zero.
HWY_INLINE Vector king_seats(const std::array<Vector, 5>& needs, const Evidence& evidence,
                             std::size_t index) {
    Vector squares = all(0);
    for (std::size_t given = 0; given < needs.size(); ++given) {
        squares = hn::OrAnd(squares, needs[given], all(evidence.king[given][index]));
    }
    return hn::Min(squares, all(1));
}

// Two sliders between the same two targets block each other, so such a stretch of a rank seats one.
// Adding a crossroads to the free squares carries a bit along its stretch, to the target at the
// end.
HWY_INLINE Vector stretch_ends(Vector crossroads, Vector targets) {
    return (hn::Not(targets) + crossroads) & targets;
}

// The halves of `many` go along the lanes, and each of `few` in turn is spread over them all.
std::size_t join(Claims claims, const Evidence& few, const Evidence& many,
                 std::span<Squares> joined) {
    // Without slack, a king that misses its claim fails anyway, however far it misses.
    const bool king_may_miss = claims.slack > 0;
    const auto [best_knight, next_knight] = claims.knights;
    const int claimed =
        (king_may_miss ? 2 : 1) + best_knight.pieces + next_knight.pieces + claims.straight_sliders;
    const Vector enough = all(std::max(claimed - claims.slack, 0));
    const std::size_t few_size = few.size;

    std::size_t count = 0;
    for (std::size_t first = 0; first < many.size; first += lanes) {
        const Vector halves = hn::LoadU(tag, &many.targets[first]);
        const Vector taken = hn::LoadU(tag, &many.taken[first]);
        const auto king_in_full = king_needs(many, first, claims.king_attacks);
        const auto king_less_one = king_needs(many, first, claims.king_attacks - 1);
        const Vector best_knights = hn::LoadU(tag, &many.knight[best_knight.attacks][first]);
        const Vector next_knights = hn::LoadU(tag, &many.knight[next_knight.attacks][first]);
        std::array<Vector, 4> rays;
        for (std::size_t i = 0; i < rays.size(); ++i) {
            rays[i] = hn::LoadU(tag, &many.straight_rays[i][first]);
        }
        const Vector needed =
            hn::IfThenElse(hn::FirstN(tag, many.size - first), enough, all(claimed + 1));

        HWY_UNROLL(2)
        for (std::size_t index = 0; index < few_size; ++index) {
            const Vector targets = halves | all(few.targets[index]);
            Vector crossroads = hn::Not(targets);
            for (std::size_t i = 0; i < rays.size(); ++i) {
                crossroads = crossroads & (rays[i] | all(few.straight_rays[i][index]));
            }
            const Vector best_squares =
                without(best_knights | all(few.knight[best_knight.attacks][index]),
                        taken | all(few.taken[index]));
            const Vector next_squares =
                without(next_knights | all(few.knight[next_knight.attacks][index]), targets);
            Vector met = seats(stretch_ends(crossroads, targets), all(claims.straight_sliders)) +
                         king_seats(king_in_full, few, index) +
                         seats(best_squares, all(best_knight.pieces)) +
                         seats(next_squares, all(next_knight.pieces));
            if (king_may_miss) {
                met = met + king_seats(king_less_one, few, index);
            }
            count += keep(targets, hn::Not(met < needed), &joined[count]);
        }
    }
    return count;
}

// Rule 3: the bound for a partial placement.

std::size_t bound_all(Nodes& nodes, const Army& remaining, std::optional<Kind> next,
                      int threshold) {
    std::size_t survivors = 0;
    for (std::size_t first = 0; first < nodes.size; first += lanes) {
        Auction auction(nodes, first, remaining);
        auction.bid<pawn>(remaining, next);
        auction.bid<king>(remaining, next);
        auction.bid<knight>(remaining, next);
        auction.bid<bishop>(remaining, next);
        auction.bid<queen>(remaining, next);
        auction.bid<rook>(remaining, next);
        auto alive = hn::FirstN(tag, nodes.size - first);
        if (next) {
            const Vector allowed = hn::LoadU(tag, &nodes.allowed[first]);
            const Choice choice = bid_last(auction, *next, remaining, allowed, threshold);
            hn::StoreU(choice.par, tag, &nodes.par[first]);
            hn::StoreU(choice.candidates, tag, &nodes.candidates[first]);
            hn::StoreU(choice.fallbacks, tag, &nodes.fallbacks[first]);
            alive = hn::AndNot(choice.candidates == all(0), alive);
        }
        hn::StoreU(auction.bound(), tag, &nodes.bound[first]);
        hn::StoreU(auction.wanted(), tag, &nodes.wanted[first]);
        alive = hn::AndNot(auction.bound() < all(threshold), alive);
        survivors += keep(hn::Iota(tag, first), alive, &nodes.survivors[survivors]);
    }
    return survivors;
}

const char* target_name() {
    return hwy::TargetName(HWY_TARGET);
}

} // namespace
} // namespace tactix::compose::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tactix::compose {

HWY_EXPORT(sign_all);
HWY_EXPORT(gather);
HWY_EXPORT(join);
HWY_EXPORT(bound_all);
HWY_EXPORT(target_name);

void sign_halves(const Field& field, std::span<const Squares> halves,
                 std::span<SignatureKey> keys) {
    HWY_DYNAMIC_DISPATCH(sign_all)(field, halves, keys);
}

void gather_evidence(const Field& field, std::span<const Squares> halves, Evidence& evidence) {
    HWY_DYNAMIC_DISPATCH(gather)(field, halves, evidence);
}

std::size_t join_halves(const Claims& claims, const Evidence& first, const Evidence& second,
                        std::span<Squares> targets) {
    const bool in_order = first.size <= second.size;
    return HWY_DYNAMIC_DISPATCH(join)(claims, in_order ? first : second, in_order ? second : first,
                                      targets);
}

std::size_t bound_nodes(Nodes& nodes, const Army& remaining, std::optional<Kind> next,
                        int threshold) {
    return HWY_DYNAMIC_DISPATCH(bound_all)(nodes, remaining, next, threshold);
}

std::string vector_instructions() {
    return HWY_DYNAMIC_DISPATCH(target_name)();
}

void use_portable_instructions() {
    hwy::DisableTargets(~HWY_STATIC_TARGET);
}

} // namespace tactix::compose
#endif
