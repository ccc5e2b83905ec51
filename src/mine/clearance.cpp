#include "mine/clearance.hpp"

#include "mine/rules.hpp"

namespace tactix::mine {

double clearance(const chess::Position& /*position*/, chess::Score best, chess::Score rival) {
    const double top = std::min(best.value(), 1500);
    const double other = std::clamp(rival.value(), -1500, 1500);
    return (top - other - half_pawn) / (70 + 0.25 * std::max(0.0, other));
}

} // namespace tactix::mine
