#pragma once

#include "mine/reading.hpp"

namespace tactix::mine {

// What a deep search would make of a question, as far as its looks so far can tell.
struct Outlook {
    // The chance that it finds a flaw in the last look's answer.
    double risk = 1;
    // The chance that it finds an answer that is worth keeping.
    double promise = 0;
};

// The looks grow in size, and there is at least one.
Outlook confidence(const Question& question, std::span<const Look> looks, const Settings& settings);

} // namespace tactix::mine
