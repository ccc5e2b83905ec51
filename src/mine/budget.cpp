#include "mine/budget.hpp"

#include <algorithm>
#include <cmath>

namespace tactix::mine {
namespace {

// At the same risk, deep searches fault more saves than wins.
constexpr double share_of_risk_for_saves = 0.3;

// Each list is a SearchLimits: the first and the largest size, the risk allowed at each of those,
// the worth of an answer, and whether it is a proof.
Budget budget_for_wins(Effort effort) {
    const Budget quick{.scan_nodes = 1'000,
                       .candidate = {4'000, 4'000, 0.9, 0.9, 2e5},
                       .sketch = {4'000, 4'000, 0.6, 0.6, 1e5},
                       .proof = {4'000, 64'000, 0.012, 0.06, 4e5, true},
                       .extra = {4'000, 16'000, 0.015, 0.03, 1e5, true},
                       .listing_nodes = 12'000};
    const Budget normal{.scan_nodes = 2'000,
                        .candidate = {4'000, 8'000, 0.97, 0.985, 8e5},
                        .sketch = {4'000, 32'000, 0.5, 0.8, 6e5},
                        .proof = {4'000, 256'000, 0.002, 0.04, 2e6, true},
                        .extra = {4'000, 128'000, 0.004, 0.025, 6e5, true},
                        .listing_nodes = 24'000};
    const Budget deep{.scan_nodes = 4'000,
                      .candidate = {8'000, 32'000, 0.97, 0.99, 8e6},
                      .sketch = {8'000, 128'000, 0.5, 0.8, 2e6},
                      .proof = {16'000, 1'024'000, 0.001, 0.015, 1.2e7, true},
                      .extra = {16'000, 256'000, 0.002, 0.01, 2e6, true},
                      .listing_nodes = 96'000};
    if (effort == Effort::quick) return quick;
    return effort == Effort::normal ? normal : deep;
}

} // namespace

double SearchLimits::risk_at(std::int64_t nodes) const {
    if (nodes >= most_nodes) return last_risk;
    const double way = std::log(std::max(1.0, static_cast<double>(nodes) / first_nodes)) /
                       std::log(std::max(2.0, static_cast<double>(most_nodes) / first_nodes));
    return first_risk * std::pow(last_risk / first_risk, way);
}

Budget budget_for(Effort effort, puzzle::Goal goal) {
    Budget budget = budget_for_wins(effort);
    if (goal != puzzle::Goal::hold) return budget;
    for (SearchLimits* limits : {&budget.proof, &budget.extra}) {
        limits->first_risk *= share_of_risk_for_saves;
        limits->last_risk *= share_of_risk_for_saves;
    }
    return budget;
}

// The puzzle is checked with searches of the full size afterwards, so more risk can be taken.
Budget exhaustive_budget(std::int64_t nodes) {
    const std::int64_t first = std::max<std::int64_t>(nodes / 16, 1'000);
    const std::int64_t most = std::max(first, nodes);
    const double worth = 20.0 * static_cast<double>(most);
    const SearchLimits proof{first, most, 0.02, 0.1, worth, true};
    return {.sketch = {first, first, 0.9, 0.9, worth},
            .proof = proof,
            .extra = proof,
            .listing_nodes = 2 * first};
}

} // namespace tactix::mine
