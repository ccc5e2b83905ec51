#pragma once

#include "jobs/job.hpp"

namespace tactix::jobs {

// Searches the games again whose reviews have no comparisons, the last stored first. It adds no
// puzzles. It returns when none is left, or when a member's games are waiting.
void update_reviews(const JobContext& context, const std::stop_token& stop);

} // namespace tactix::jobs
