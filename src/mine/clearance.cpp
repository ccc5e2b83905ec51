#include "mine/clearance.hpp"

#include "mine/rules.hpp"

namespace tactix::mine {
namespace {

// A rival that wins too drifts further, and so does everything once few pieces are left.
double drift(const chess::Position& position, int rival) {
    const double winning = 1 + std::max(0, rival - 200) / 400.0;
    return 100 * winning * (is_ending(position) ? 1.5 : 1);
}

} // namespace

double clearance(const chess::Position& position, chess::Score best, chess::Score rival) {
    const int top = std::min(best.value(), highest_meaningful);
    const int other = std::clamp(rival.value(), -highest_meaningful, highest_meaningful);
    return (top - other - half_pawn) / drift(position, other);
}

} // namespace tactix::mine
