// The bound for a partial placement. Its guard toggles for Highway, like that of lanes-inl.hpp.
#if defined(TACTIX_COMPOSE_AUCTION) == defined(HWY_TARGET_TOGGLE)
#ifdef TACTIX_COMPOSE_AUCTION
#undef TACTIX_COMPOSE_AUCTION
#else
#define TACTIX_COMPOSE_AUCTION
#endif

#include "compose/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tactix::compose::HWY_NAMESPACE {

struct Choice {
    Vector par;
    Vector candidates;
    Vector fallbacks;
};

// Adds up the best that each kind could do. A kind *wants* the squares that it cannot do without,
// and the kinds after it are charged for them.
class Auction {
public:
    HWY_INLINE Auction(const Nodes& nodes, std::size_t first, const Army& remaining)
        : targets_(hn::LoadU(tag, &nodes.targets[first])),
          open_(hn::LoadU(tag, &nodes.open[first])), bound_(hn::LoadU(tag, &nodes.score[first])),
          wanted_(all(0)) {
        const Vector blockers = hn::LoadU(tag, &nodes.blockers[first]);
        diagonal_ = remaining[queen] + remaining[bishop] > 0
                        ? slide_levels<1, 1>(targets_, blockers)
                        : Levels<4>{};
        straight_ = remaining[queen] + remaining[rook] > 0 ? slide_levels<1, 0>(targets_, blockers)
                                                           : Levels<4>{};
    }

    template <Kind kind>
    HWY_INLINE void bid(const Army& remaining, std::optional<Kind> next) {
        if (remaining[kind] > 0 && next != kind) {
            take(charged(levels<kind>(), open_, wanted_), all(remaining[kind]));
        }
    }

    // The kind to be placed next bids last, so that no other can make up for a square that it
    // misses.
    template <Kind kind>
    HWY_INLINE Choice bid_last(const Army& remaining, Vector allowed, int threshold) {
        const auto counts = charged(levels<kind>(), allowed, wanted_);
        const Vector pieces = all(remaining[kind]);
        bound_ = bound_ + best(counts, pieces);

        Vector par = all(0); // the count of the worst piece of this kind, as the bound has it
        for (const Vector& level : counts) {
            par = hn::IfThenElse(hn::PopulationCount(level) < pieces, par, par + all(1));
        }
        Choice choice{.par = par, .candidates = allowed, .fallbacks = allowed};
        const Vector reach = par + all(threshold);
        for (std::size_t i = 0; i < counts.size(); ++i) {
            // Could a piece with only i attacks still reach the threshold?
            choice.candidates =
                hn::IfThenElse(bound_ + all(i) < reach, counts[i], choice.candidates);
            choice.fallbacks = hn::IfThenElse(bound_ + all(i) > reach, choice.fallbacks, counts[i]);
        }
        return choice;
    }

    [[nodiscard]] HWY_INLINE Vector bound() const { return bound_; }
    [[nodiscard]] HWY_INLINE Vector wanted() const { return wanted_; }

private:
    template <Kind kind>
    [[nodiscard]] HWY_INLINE auto levels() const {
        if constexpr (kind == king) {
            return king_levels(targets_);
        } else if constexpr (kind == queen) {
            return sum(diagonal_, straight_);
        } else if constexpr (kind == rook) {
            return straight_;
        } else if constexpr (kind == bishop) {
            return diagonal_;
        } else if constexpr (kind == knight) {
            return knight_levels(targets_);
        } else {
            return pawn_levels(targets_);
        }
    }

    template <std::size_t Most>
    HWY_INLINE void take(const Levels<Most>& counts, Vector pieces) {
        bound_ = bound_ + best(counts, pieces);
        for (const Vector& level : counts) {
            wanted_ = hn::IfThenElse(hn::PopulationCount(level) > pieces, wanted_, wanted_ | level);
        }
    }

    Vector targets_;
    Vector open_;
    Vector bound_;
    Vector wanted_;
    Levels<4> diagonal_;
    Levels<4> straight_;
};

HWY_INLINE Choice bid_last(Auction& auction, Kind kind, const Army& remaining, Vector allowed,
                           int threshold) {
    switch (kind) {
    case king: return auction.bid_last<king>(remaining, allowed, threshold);
    case queen: return auction.bid_last<queen>(remaining, allowed, threshold);
    case rook: return auction.bid_last<rook>(remaining, allowed, threshold);
    case bishop: return auction.bid_last<bishop>(remaining, allowed, threshold);
    case knight: return auction.bid_last<knight>(remaining, allowed, threshold);
    default: return auction.bid_last<pawn>(remaining, allowed, threshold);
    }
}

} // namespace tactix::compose::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
