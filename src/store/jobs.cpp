#include "store/jobs.hpp"

#include "base/text.hpp"

namespace tactix::store {
namespace {

std::string select_jobs(std::string_view rest) {
    return "SELECT id, user, collection, made_collection, created_at, source, player, status, "
           "error, ifnull(puzzles_before, 0), games, total, skipped, puzzles, note, encoding, "
           "fetched_recipe, fetched_cursor, class, link, problems FROM jobs " +
           std::string(rest);
}

Job read_job(Columns& columns) {
    Job job;
    JobProgress& progress = job.progress;
    columns.into(job.id, job.user, job.collection, job.made_collection, job.created_at, job.source,
                 job.player, job.status, job.error, job.puzzles_before, progress.games,
                 progress.total, progress.skipped, progress.puzzles, job.note, job.encoding,
                 job.fetched_recipe, job.fetched_cursor, job.class_id, job.link);
    for (auto lines = columns.next<std::string_view>(); !lines.empty();)
        progress.problems.emplace_back(base::take_until(lines, "\n"));
    return job;
}

} // namespace

std::int64_t add_job(Database& database, const Job& job, std::string_view upload) {
    Transaction transaction(database);
    database.execute("INSERT INTO jobs (user, collection, made_collection, created_at, source, "
                     "player, total, encoding, class, link, status) "
                     "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 'queued')",
                     job.user, job.collection, job.made_collection, job.created_at, job.source,
                     job.player, job.progress.total, job.encoding, job.class_id, job.link);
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

std::optional<std::int64_t> collection_made_for(Database& database, std::int64_t user,
                                                std::string_view source) {
    return database.value<std::int64_t>(
        "SELECT c.id FROM jobs JOIN collections AS c ON c.id = collection "
        "WHERE user = ? AND source = ? AND made_collection ORDER BY jobs.id DESC LIMIT 1",
        user, source);
}

bool start_job(Database& database, std::int64_t id, std::int64_t puzzles_in_collection) {
    return database.execute("UPDATE jobs SET status = 'running', note = '', "
                            "puzzles_before = ifnull(puzzles_before, ?) "
                            "WHERE id = ? AND status IN ('queued', 'running')",
                            puzzles_in_collection, id) == 1;
}

bool end_job(Database& database, std::int64_t id, JobStatus status, std::string_view error) {
    return database.execute("UPDATE jobs SET status = ?, error = ?, note = '' "
                            "WHERE id = ? AND status IN ('queued', 'running')",
                            word(status), std::string(error), id) == 1;
}

bool set_job_status(Database& database, std::int64_t id, JobStatus status) {
    return database.execute("UPDATE jobs SET status = ?, note = '' "
                            "WHERE id = ? AND status IN ('queued', 'running')",
                            word(status), id) == 1;
}

bool save_fetched_games(Database& database, std::int64_t id, const Fetched& fetched,
                        std::string_view pgn) {
    if (!set_job_status(database, id, JobStatus::queued)) return false;
    database.execute(
        "UPDATE jobs SET fetched_recipe = ?, fetched_cursor = ?, error = ? WHERE id = ?",
        fetched.recipe, fetched.cursor, fetched.error, id);
    if (!pgn.empty()) database.execute("INSERT INTO job_uploads VALUES (?, ?)", id, Blob{pgn});
    return true;
}

void set_job_note(Database& database, std::int64_t id, std::string_view note) {
    database.execute("UPDATE jobs SET note = ? WHERE id = ?", note, id);
}

void save_job_progress(Database& database, std::int64_t id, const JobProgress& progress) {
    std::string lines;
    for (const std::string& problem : progress.problems) lines += problem + '\n';
    database.execute("UPDATE jobs SET games = ?, total = ?, skipped = ?, puzzles = ?, problems = ? "
                     "WHERE id = ?",
                     progress.games, progress.total, progress.skipped, progress.puzzles, lines, id);
}

} // namespace tactix::store
