#include "mine/budget.hpp"

#include <limits>

namespace tactix::mine {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();

} // namespace

const Budget& budget_for(Effort effort) {
    // clang-format off
    static const Budget quick{300, 1'000, 3'000, 5'000, 6'000, {
        {1'500, never, 0.3}, {6'000, 2.5, 1.0}, {20'000, 1.4, 1.4}}};
    static const Budget normal{700, 3'500, 12'000, 18'000, 30'000, {
        {4'000, never, 0.0}, {20'000, 1.9, 0.5}, {80'000, 0.9, 0.9}}};
    static const Budget deep{2'000, 10'000, 40'000, 80'000, 200'000, {
        {10'000, never, 0.0}, {60'000, never, 0.6}, {300'000, 2.0, 1.0}, {1'000'000, 1.1, 1.1}}};
    // clang-format on
    if (effort == Effort::quick) return quick;
    return effort == Effort::normal ? normal : deep;
}

Budget exhaustive_budget(std::int64_t nodes) {
    const std::int64_t small = nodes / 8 + 1;
    return {small, small, small, small, small, {{small, never, -never}, {nodes, 1.0, 1.0}}};
}

} // namespace tactix::mine
