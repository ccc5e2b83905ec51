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
          blockers_(hn::LoadU(tag, &nodes.blockers[first])), wanted_(all(0)) {
        follow_rays(remaining[queen] + remaining[bishop] > 0,
                    remaining[queen] + remaining[rook] > 0, blockers_);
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
        // A ray that crosses a wanted square gains nothing, as that square must then stay empty.
        follow_rays(kind == queen || kind == bishop, kind == queen || kind == rook,
                    blockers_ | wanted_);
        const auto gains = charged(levels<kind>(), allowed, wanted_);

        Choice choice{.par = par, .candidates = allowed, .fallbacks = allowed};
        // The fewest attacks with which a piece could still reach the threshold, plus one.
        const Vector need = hn::Max(par + all(threshold + 1), bound_) - bound_;
        for (std::size_t i = 0; i < counts.size(); ++i) {
            choice.candidates = hn::IfThenElse(all(i + 1) < need, gains[i], choice.candidates);
            choice.fallbacks = hn::IfThenElse(all(i) < need, counts[i], choice.fallbacks);
        }
        choice.fallbacks = choice.fallbacks & choice.candidates;
        return choice;
    }

    [[nodiscard]] HWY_INLINE Vector bound() const { return bound_; }
    [[nodiscard]] HWY_INLINE Vector wanted() const { return wanted_; }

private:
    HWY_INLINE void follow_rays(bool diagonal, bool straight, Vector blockers) {
        diagonal_ = diagonal ? slide_levels<1, 1>(targets_, blockers) : Levels<4>{};
        straight_ = straight ? slide_levels<1, 0>(targets_, blockers) : Levels<4>{};
    }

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
    Vector blockers_;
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
