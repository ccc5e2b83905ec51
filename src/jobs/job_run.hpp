#pragma once

#include "jobs/job.hpp"

namespace tactix::jobs {

inline constexpr std::size_t problems_kept = 10;
// A turn is so many games for each engine. The games in the engines' hands at its end are done
// again, so a much shorter one would be wasteful.
inline constexpr int games_a_turn = 10;

// Of the server's own. A job has the remote ones too.
int engines_a_job();

// Mines a job's upload until it ends or is cancelled. It goes back to the queue after `stop`, or
// after its turn if another member is waiting or the remote engines have changed.
void run_job(const JobContext& context, const Job& job, const std::stop_token& stop);

} // namespace tactix::jobs
