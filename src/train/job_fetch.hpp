#pragma once

#include "sources/download.hpp"
#include "store/jobs.hpp"
#include "train/context.hpp"

#include <stop_token>

namespace tactix::train {

inline constexpr std::size_t newest_games_of_account = 200;

// Downloads the new games of a job's account, and stores them as its upload; or fails the job.
// After `stop` it is left as it was.
void fetch_job(const Context& context, sources::Downloader& downloader, const store::Job& job,
               const std::stop_token& stop);

// Call it once all that was fetched is mined, so that the account's next job goes on from there.
void save_job_cursor(store::Database& database, const store::Job& job);

} // namespace tactix::train
