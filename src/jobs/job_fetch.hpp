#pragma once

#include "jobs/job.hpp"
#include "sources/download.hpp"

namespace tactix::jobs {

inline constexpr int newest_games_of_account = 200;

// Downloads the new games of a job's account, and stores them as its upload; or fails the job.
// After `stop` it is left as it was.
void fetch_job(const JobContext& context, sources::Downloader& downloader, const Job& job,
               const std::stop_token& stop);

// Call it once all that was fetched is mined, so that the account's next job goes on from there.
void save_job_cursor(Database& database, const Job& job);

} // namespace tactix::jobs
