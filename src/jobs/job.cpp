#include "jobs/job.hpp"

#include "jobs/linked_accounts.hpp"
#include "store/collections.hpp"

namespace tactix::jobs {
namespace {

bool leaves_collection_unused(Database& database, const Job& job) {
    return job.made_collection && puzzles_in_collection(database, job) == 0 &&
           !database.any("reviews WHERE collection = ?", job.collection) &&
           std::ranges::count(active_jobs(database), job.collection, &Job::collection) == 0;
}

void tidy_up_after(Database& database, const Job& ended) {
    if (leaves_collection_unused(database, ended)) {
        store::delete_collection(database, ended.collection);
    } else if (ended.link && ended.has_fetched()) {
        // A guest got only the newest games, and has no cursor. Their account counts as never asked
        // for, and so is due as soon as they register.
        const std::int64_t asked_at = ended.fetched_cursor.empty() ? 0 : ended.created_at;
        // Only a job that is done takes the daily fetch away from another collection.
        link_account(database, {ended.user, ended.source, ended.collection, asked_at},
                     /*replaces=*/ended.status == JobStatus::done);
    }
}

} // namespace

std::optional<Job> find_job(Database& database, JobId id) {
    return database.first<Job>("SELECT * FROM jobs WHERE id = ?", id);
}

bool is_running(Database& database, JobId id) {
    return database.any("jobs WHERE id = ? AND status = 'running'", id);
}

std::vector<Job> jobs_of(Database& database, UserId user, int limit) {
    return database.all<Job>("SELECT * FROM jobs WHERE user = ? ORDER BY id DESC LIMIT ?", user,
                             limit);
}

std::vector<Job> active_jobs(Database& database) {
    return database.all<Job>(
        "SELECT * FROM jobs WHERE status IN ('queued', 'running') ORDER BY id");
}

void save_upload(Database& database, JobId id, std::string_view pgn) {
    if (!pgn.empty())
        database.execute("INSERT INTO job_uploads VALUES (?, ?)", id, store::Blob{pgn});
}

std::string upload_of(Database& database, JobId id) {
    return database.value<std::string>("SELECT pgn FROM job_uploads WHERE job = ?", id)
        .value_or("");
}

// A daily fetch marks its account as asked for when it is queued, and any other job when it ends.
bool is_daily(Database& database, const Job& job) {
    return !job.link &&
           database.any("linked_accounts WHERE user = ? AND source = ? AND asked_at = ?", job.user,
                        job.source, job.created_at);
}

std::int64_t puzzles_in_collection(Database& database, const Job& job) {
    const auto collection = store::find_collection(database, job.collection, {job.user});
    return collection ? collection->puzzles : 0;
}

bool change_job(Database& database, JobId id, const std::function<void(Job&)>& change) {
    auto job = find_job(database, id);
    if (!job || !job->is_active()) return false;
    job->note = {};
    change(*job);
    database.update("jobs", id, *job);
    if (!job->is_active()) tidy_up_after(database, *job);
    return true;
}

bool change_job(const Context& context, JobId id, const std::function<void(Job&)>& change) {
    return context.pool.write([&](Database& database) { return change_job(database, id, change); });
}

void fail_job(const Context& context, JobId id, const words::Message& error) {
    change_job(context, id, [&](Job& job) {
        job.status = JobStatus::failed;
        job.error = error;
    });
}

void fail_job_on_server(const Context& context, JobId id, const std::exception& failure) {
    context.warn(fmt::format("job {}: {}", id, failure.what()));
    fail_job(context, id, words::Message("error.mining_failed"));
}

} // namespace tactix::jobs
