#pragma once

#include "sources/download.hpp"
#include "store/jobs.hpp"
#include "train/context.hpp"

#include <stop_token>

namespace tactix::train {

// The source of a job that is not an account's.
inline constexpr std::string_view upload_source = "PGN";

inline constexpr std::int64_t newest_games_of_account = 200;
inline constexpr std::size_t problems_kept = 10;

// Mines until the job ends or is cancelled. After `stop` it stays in the queue.
void run_job(const Context& context, sources::Downloader& downloader, const store::Job& job,
             const std::stop_token& stop);

} // namespace tactix::train
