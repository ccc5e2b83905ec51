#pragma once

#include "jobs/job.hpp"

namespace tactix::jobs {

// Searches for the reasons of the stored puzzles that have none, as imported and repaired ones do.
// Those on somebody's board come first, and the library's last. It returns when all have theirs, or
// when a member's games are waiting.
void search_for_reasons(const JobContext& context, const std::stop_token& stop);

} // namespace tactix::jobs
