#pragma once

#include "review/insights.hpp"
#include "words/message.hpp"

namespace tactix::review {

// A pattern that costs the player points, as the insights page tells it.
struct Finding {
    words::Message sentence;
    // For a group that is compared with the rest of the player's moves, only the cost beyond
    // theirs.
    double cost = 0;
    // Whether the group's games are those that went wrong, so that fewer of them is progress.
    bool counts_faults = false;
    Group group;
};

// The three patterns that cost most, among those that enough games show and that have not stopped.
std::vector<Finding> costliest_findings(const Insights& insights);

// All such tactics, allowed or missed, however few the games are in all. The costliest comes first.
std::vector<Finding> motif_findings(const Insights& insights);

} // namespace tactix::review
