#include "mine/budget.hpp"

#include <algorithm>
#include <cmath>

namespace tactix::mine {
namespace {

// At the same risk, deep searches fault more saves than wins.
constexpr double share_of_risk_for_saves = 0.3;

// The full worth goes into finding rare, hard wins. A save needs less, and so does a game whose
// mistakes are mined: its player is waiting, and a win that they missed is an exercise anyway.
constexpr double share_of_worth_for_thrift = 0.3;

// Each list is a SearchLimits: the first and the largest size, the risk allowed at each of those,
// the worth of an answer, whether it is a proof, the size for a promising question, and whether
// only clear turns are wanted.
Budget budget_for_wins(Effort effort) {
    const Budget quick{.scan_nodes = 1'000,
                       .candidate = {4'000, 4'000, 0.9, 0.9, 2e5},
                       .sketch = {4'000, 16'000, 0.6, 0.6, 1e5},
                       .proof = {4'000, 64'000, 0.012, 0.06, 3e5, true},
                       .extra = {4'000, 16'000, 0.015, 0.03, 1e5, true},
                       .listing_nodes = 12'000};
    const Budget normal{.scan_nodes = 2'000,
                        .candidate = {4'000, 8'000, 0.97, 0.985, 8e5},
                        .sketch = {4'000, 128'000, 0.5, 0.95, 1e6, false, 128'000, true},
                        .proof = {4'000, 512'000, 0.002, 0.056, 5e6, true, 128'000, true},
                        .extra = {4'000, 512'000, 0.004, 0.045, 8e6, true, 0, true},
                        .listing_nodes = 24'000,
                        .hypothesis_nodes = 12'000,
                        .rival_nodes = 128'000,
                        .borderline_nodes = 384'000};
    const Budget deep{.scan_nodes = 4'000,
                      .candidate = {8'000, 32'000, 0.97, 0.99, 8e6},
                      .sketch = {8'000, 256'000, 0.5, 0.9, 2e6, false, 256'000},
                      .proof = {16'000, 1'024'000, 0.001, 0.015, 1.2e7, true, 256'000},
                      .extra = {16'000, 512'000, 0.002, 0.01, 3e6, true},
                      .listing_nodes = 96'000,
                      .hypothesis_nodes = 48'000,
                      .rival_nodes = 512'000,
                      .borderline_nodes = 1'536'000};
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

SearchLimits SearchLimits::with_risk_times(double share) const {
    SearchLimits limits = *this;
    limits.first_risk *= share;
    limits.last_risk *= share;
    return limits;
}

SearchLimits SearchLimits::with_worth_times(double factor) const {
    SearchLimits limits = *this;
    limits.worth *= factor;
    return limits;
}

Budget budget_for(Effort effort, puzzle::Goal goal, bool beside_mistakes) {
    Budget budget = budget_for_wins(effort);
    if (goal == puzzle::Goal::hold || beside_mistakes) {
        for (SearchLimits* limits : {&budget.sketch, &budget.proof, &budget.extra})
            *limits = limits->with_worth_times(share_of_worth_for_thrift);
    }
    if (goal != puzzle::Goal::hold) return budget;
    budget.proof = budget.proof.with_risk_times(share_of_risk_for_saves);
    budget.extra = budget.extra.with_risk_times(share_of_risk_for_saves);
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
