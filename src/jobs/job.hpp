#pragma once

#include "engines/search_queue.hpp"
#include "mine/settings.hpp"
#include "store/context.hpp"
#include "words/message.hpp"

// The mining that a user has asked for in the browser, as it is stored.
namespace tactix::jobs {

// The source of a job that is not an account's.
inline constexpr std::string_view upload_source = "PGN";

// What jobs work with.
struct JobContext : Context {
    engines::SearchQueue& searches;
    int guest_games = 0; // how many of their games a guest may have mined
};

BOOST_DEFINE_ENUM_CLASS(JobStatus, queued, running, done, failed, cancelled)

struct JobProgress {
    std::int64_t games = 0;
    std::optional<std::int64_t> total;
    std::int64_t skipped = 0;
    std::int64_t puzzles = 0;
    std::vector<words::Message> problems;

    bool operator==(const JobProgress&) const = default;
};
BOOST_DESCRIBE_STRUCT(JobProgress, (), (games, total, skipped, puzzles, problems))

struct Job {
    JobId id{};
    UserId user{};
    CollectionId collection{};
    bool made_collection = false;
    std::int64_t created_at = 0;
    std::string source; // upload_source, or an account: "lichess:name"
    std::string player;
    JobStatus status = JobStatus::queued;
    words::Message error;
    std::optional<std::int64_t> puzzles_before; // in the collection, when the job first ran
    JobProgress progress;
    // What it is doing or waiting for; or, once it has ended with no puzzle, why.
    words::Message note;
    std::string encoding = "UTF-8"; // Of its upload. Empty if none was named.
    // Set once an account's games have become its upload.
    std::optional<MiningConfigId> fetched_config;
    std::string fetched_cursor;
    std::optional<ClassId> class_; // Whose pupils each get their own games.
    bool link = false;             // Its account is to be fetched daily.

    [[nodiscard]] bool is_active() const {
        return status == JobStatus::queued || status == JobStatus::running;
    }
    [[nodiscard]] bool has_fetched() const { return fetched_config.has_value(); }
    [[nodiscard]] bool is_ready_to_mine() const { return source == upload_source || has_fetched(); }
    [[nodiscard]] mine::Settings settings() const {
        return source != upload_source || !player.empty() || class_ ? mine::player_settings
                                                                    : mine::Settings();
    }
};
BOOST_DESCRIBE_STRUCT(Job, (),
                      (id, user, collection, made_collection, created_at, source, player, status,
                       error, puzzles_before, progress, note, encoding, fetched_config,
                       fetched_cursor, class_, link))

std::optional<Job> find_job(Database& database, JobId id);
bool is_running(Database& database, JobId id);
// The newest first.
std::vector<Job> jobs_of(Database& database, UserId user, int limit);
// Those queued or running, the oldest first.
std::vector<Job> active_jobs(Database& database);

// Its games in PGN, which are deleted when it ends.
void save_upload(Database& database, JobId id, std::string_view pgn);
std::string upload_of(Database& database, JobId id);

// Whether it is a linked account's daily fetch, for which nobody is waiting.
bool is_daily(Database& database, const Job& job);

std::int64_t puzzles_in_collection(Database& database, const Job& job);

// Stores what `change` makes of the job, unless it has ended, and says whether it did. The job
// comes without its note. If it ends, a collection that was made for it and is empty is deleted.
// Otherwise the account whose games have come is linked.
bool change_job(Database& database, JobId id, const std::function<void(Job&)>& change);
bool change_job(const Context& context, JobId id, const std::function<void(Job&)>& change);

void fail_job(const Context& context, JobId id, const words::Message& error);
// The cause goes to the log alone: it may name the server's files.
void fail_job_on_server(const Context& context, JobId id, const std::exception& failure);

} // namespace tactix::jobs
