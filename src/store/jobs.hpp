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
    // What it is doing or waiting for; or, once it has ended with no puzzle, why.
    std::string note;
    std::string encoding = "UTF-8"; // Of its upload. Empty if none was named.
    // Set once an account's games have become its upload.
    std::optional<std::int64_t> fetched_recipe;
    std::string fetched_cursor;
    std::optional<std::int64_t> class_id; // Whose pupils each get their own games.
    bool link = false;                    // Its account is to be fetched daily.
};

struct Fetched {
    std::int64_t recipe = 0;
    std::string cursor;
    std::string error; // Why the download ended early, if it did.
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

// The newest of the user's collections that was made for a job of this source.
std::optional<std::int64_t> collection_made_for(Database& database, std::int64_t user,
                                                std::string_view source);

// These clear the note. They leave a job that has ended as it is, and say whether it had not.
bool start_job(Database& database, std::int64_t id, std::int64_t puzzles_in_collection);
bool end_job(Database& database, std::int64_t id, JobStatus status, std::string_view error = {});
bool set_job_status(Database& database, std::int64_t id, JobStatus status);
bool save_fetched_games(Database& database, std::int64_t id, const Fetched& fetched,
                        std::string_view pgn);

void set_job_note(Database& database, std::int64_t id, std::string_view note);
void save_job_progress(Database& database, std::int64_t id, const JobProgress& progress);

} // namespace tactix::store
