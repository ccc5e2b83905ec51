#pragma once

#include "review/insights.hpp"

namespace tactix::review {

// The three patterns that cost most, among those that enough games show.
std::vector<Finding> costliest_findings(const Insights& insights);

} // namespace tactix::review
