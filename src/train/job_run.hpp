#pragma once

#include "mine/settings.hpp"
#include "store/jobs.hpp"
#include "train/context.hpp"

#include <stop_token>

namespace tactix::train {

// The source of a job that is not an account's.
inline constexpr std::string_view upload_source = "PGN";

inline constexpr std::size_t max_linked_accounts = 5;
inline constexpr std::size_t problems_kept = 10;
// A turn is so many games for each engine. The games in the engines' hands at its end are done
// again, so a much shorter one would be wasteful.
inline constexpr int games_a_turn = 10;

int engines_a_job();
mine::Settings job_settings(const store::Job& job);

// Mines a job's upload until it ends or is cancelled. It goes back to the queue after `stop`, or
// after its turn if another member is waiting.
void run_job(const Context& context, const store::Job& job, const std::stop_token& stop);

// Ends the job unless it has ended, and deletes a collection that was made for it and is empty.
// Otherwise it links the account whose games have come.
void finish_job(store::Database& database, const store::Job& job, store::JobStatus status,
                std::string_view error = {});

// The cause goes to the log alone: it may name the server's files.
void fail_job_on_server(const Context& context, const store::Job& job,
                        const std::exception& failure);

// Whether its games are at hand.
inline bool is_ready_to_mine(const store::Job& job) {
    return job.source == upload_source || job.fetched_recipe;
}

} // namespace tactix::train
