#pragma once

#include "mine/assessment.hpp"

namespace tactix::mine {

// What a deep search would make of a question, as far as its samples so far can tell.
struct Forecast {
    // The chance that it finds a flaw in the last sample's answer.
    double risk = 1;
    // The chance that it finds an answer that is worth keeping.
    double keep_chance = 0;
};

// The samples grow in size, and there is at least one.
Forecast confidence(const Question& question, std::span<const SearchSample> samples,
                    const Settings& settings);

} // namespace tactix::mine
