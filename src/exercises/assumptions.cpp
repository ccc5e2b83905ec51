#include "exercises/assumptions.hpp"

#include <fmt/core.h>

namespace tactix::exercises {

std::vector<Assumed> AssumptionTally::summary() const {
    std::vector<Assumed> all;
    all.reserve(counts_.size());
    for (const auto& [kind, count] : counts_) {
        all.push_back(
            {kind, count, {"assumed." + std::string(base::word(kind)), {{"count", count}}}});
    }
    return all;
}

} // namespace tactix::exercises
