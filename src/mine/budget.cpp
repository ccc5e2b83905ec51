#include "mine/budget.hpp"

#include <limits>

namespace tactix::mine {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();

} // namespace

const Budget& budget_for(Effort effort) {
    // clang-format off
    static const Budget quick{300, 1'000, 3'000, 5'000, 6'000, {
        {1'500, 1'500, never, 0.3},
        {3'000, 6'000, 2.2, 1.0},
        {8'000, 24'000, 1.4, 1.4}}};
    static const Budget normal{700, 3'500, 16'000, 28'000, 30'000, {
        {4'000, 4'000, never, 0.0},
        {10'000, 20'000, 2.0, 0.5},
        {40'000, 80'000, 1.4, 0.7},
        {60'000, 260'000, 0.7, 0.7}}};
    static const Budget deep{2'000, 10'000, 40'000, 80'000, 200'000, {
        {10'000, 10'000, never, 0.0},
        {30'000, 60'000, never, 0.5},
        {100'000, 300'000, 2.2, 0.7},
        {300'000, 1'200'000, 0.8, 0.8}}};
    // clang-format on
    if (effort == Effort::quick) return quick;
    return effort == Effort::normal ? normal : deep;
}

Budget exhaustive_budget(std::int64_t nodes) {
    const std::int64_t small = nodes / 8 + 1;
    return {small, small, small,
            small, small, {{small, small, never, -never}, {nodes / 2, nodes, 1.0, 1.0}}};
}

} // namespace tactix::mine
