#pragma once

#include "compose/problem.hpp"

#include <functional>
#include <optional>
#include <stop_token>

namespace tactix::compose {

struct SearchSettings {
    std::uint64_t seed = 1;
    // How many random starts to anneal; without a number, until stopped.
    std::optional<int> restarts;
    int jobs = 1;
    // Count this side's attacks alone.
    std::optional<Side> only_side;
    // Called with each new best, by one thread at a time.
    std::function<void(const Composition&)> on_better;
};

// Simulated annealing. Each restart depends on the seed and its own number alone, and of equal
// boards the earliest restart's is kept, so the number of threads does not change the answer.
Composition search(const Problem& problem, const SearchSettings& settings,
                   const std::stop_token& stop);

} // namespace tactix::compose
