#pragma once

#include "store/columns.hpp"
#include "store/database.hpp"

// The queue and the record of mining asked for in the browser.
namespace tactix::store {

enum class JobStatus { queued, running, done, failed, cancelled };

template <>
inline constexpr std::array<std::string_view, 5> words<JobStatus>{"queued", "running", "done",
                                                                  "failed", "cancelled"};

struct JobProgress {
    std::int64_t games = 0;
    std::optional<std::int64_t> total;
    std::int64_t skipped = 0;
    std::int64_t puzzles = 0;
    std::vector<std::string> problems; // Without line breaks.

    bool operator==(const JobProgress&) const = default;
};

struct Job {
    std::int64_t id = 0;
    std::int64_t user = 0;
    std::int64_t collection = 0;
    bool made_collection = false;
    std::int64_t created_at = 0;
    std::string source;
    std::string player;
    JobStatus status = JobStatus::queued;
    std::string error;
    std::int64_t puzzles_before = 0;
    JobProgress progress;
};

// Queues it, and gives its id. `upload` is empty for an account's games.
std::int64_t add_job(Database& database, const Job& job, std::string_view upload);

std::optional<Job> find_job(Database& database, std::int64_t id);
// The newest first.
std::vector<Job> jobs_of(Database& database, std::int64_t user, int limit);
// Those queued or running, the oldest first.
std::vector<Job> active_jobs(Database& database);
// Empty once the job has ended.
std::string job_upload(Database& database, std::int64_t id);

// These two leave a job that has ended as it is, and say whether it had not.
bool start_job(Database& database, std::int64_t id, std::int64_t puzzles_in_collection);
bool end_job(Database& database, std::int64_t id, JobStatus status, std::string_view error = {});

void save_job_progress(Database& database, std::int64_t id, const JobProgress& progress);

} // namespace tactix::store
