#include "mine/budget.hpp"

#include <limits>

namespace tactix::mine {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();

} // namespace

const Budget& budget_for(Effort effort) {
    static const Budget quick{
        400,   1'200,  4'000,
        8'000, 10'000, {{3'000, never, 0.3}, {12'000, 3.0, 1.0}, {40'000, 1.6, 1.6}}};
    static const Budget normal{
        700,
        3'500,
        12'000,
        25'000,
        30'000,
        {{6'000, never, 0.0}, {25'000, never, 0.3}, {80'000, 2.0, 0.6}, {250'000, 1.0, 1.0}}};
    static const Budget deep{
        2'000,
        12'000,
        40'000,
        100'000,
        200'000,
        {{15'000, never, 0.0}, {80'000, never, 0.3}, {400'000, 3.0, 0.8}, {1'500'000, 1.2, 1.2}}};
    if (effort == Effort::quick) return quick;
    return effort == Effort::normal ? normal : deep;
}

Budget exhaustive_budget(std::int64_t nodes) {
    const std::int64_t small = nodes / 8 + 1;
    return {small, small, small, small, small, {{small, never, -never}, {nodes, 1.0, 1.0}}};
}

} // namespace tactix::mine
