#include "store/jobs.hpp"

#include "base/text.hpp"

namespace tactix::store {
namespace {

std::string select_jobs(std::string_view rest) {
    return "SELECT id, user, collection, made_collection, created_at, source, player, status, "
           "error, ifnull(puzzles_before, 0), games, total, skipped, puzzles, problems FROM jobs " +
           std::string(rest);
}

Job read_job(Columns& columns) {
    Job job;
    JobProgress& progress = job.progress;
    columns.into(job.id, job.user, job.collection, job.made_collection, job.created_at, job.source,
                 job.player, job.status, job.error, job.puzzles_before, progress.games,
                 progress.total, progress.skipped, progress.puzzles);
    for (auto lines = columns.next<std::string_view>(); !lines.empty();)
        progress.problems.emplace_back(base::take_until(lines, "\n"));
    return job;
}

} // namespace

std::int64_t add_job(Database& database, const Job& job, std::string_view upload) {
    Transaction transaction(database);
    database.execute("INSERT INTO jobs (user, collection, made_collection, created_at, source, "
                     "player, total, status) VALUES (?, ?, ?, ?, ?, ?, ?, 'queued')",
                     job.user, job.collection, job.made_collection, job.created_at, job.source,
                     job.player, job.progress.total);
    const std::int64_t id = database.last_insert_id();
    if (!upload.empty())
        database.execute("INSERT INTO job_uploads VALUES (?, ?)", id, Blob{upload});
    transaction.commit();
    return id;
}

std::optional<Job> find_job(Database& database, std::int64_t id) {
    return first_row(database.query(select_jobs("WHERE id = ?"), id), read_job);
}

std::vector<Job> jobs_of(Database& database, std::int64_t user, int limit) {
    return all_rows(
        database.query(select_jobs("WHERE user = ? ORDER BY id DESC LIMIT ?"), user, limit),
        read_job);
}

std::vector<Job> active_jobs(Database& database) {
    return all_rows(
        database.query(select_jobs("WHERE status IN ('queued', 'running') ORDER BY id")), read_job);
}

std::string job_upload(Database& database, std::int64_t id) {
    return database.value<std::string>("SELECT pgn FROM job_uploads WHERE job = ?", id)
        .value_or("");
}

bool start_job(Database& database, std::int64_t id, std::int64_t puzzles_in_collection) {
    return database.execute("UPDATE jobs SET status = 'running', "
                            "puzzles_before = ifnull(puzzles_before, ?) "
                            "WHERE id = ? AND status IN ('queued', 'running')",
                            puzzles_in_collection, id) == 1;
}

bool end_job(Database& database, std::int64_t id, JobStatus status, std::string_view error) {
    return database.execute("UPDATE jobs SET status = ?, error = ? "
                            "WHERE id = ? AND status IN ('queued', 'running')",
                            word(status), std::string(error), id) == 1;
}

void save_job_progress(Database& database, std::int64_t id, const JobProgress& progress) {
    std::string lines;
    for (const std::string& problem : progress.problems) lines += problem + '\n';
    database.execute("UPDATE jobs SET games = ?, total = ?, skipped = ?, puzzles = ?, problems = ? "
                     "WHERE id = ?",
                     progress.games, progress.total, progress.skipped, progress.puzzles, lines, id);
}

} // namespace tactix::store
