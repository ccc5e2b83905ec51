#pragma once

#include "accounts/accounts.hpp"
#include "base/background.hpp"
#include "jobs/job.hpp"
#include "sources/download.hpp"
#include "words/message.hpp"

namespace tactix::jobs {

inline constexpr int max_jobs_a_day = 20;
inline constexpr int max_active_jobs_of_user = 2;
inline constexpr std::size_t max_active_jobs = 20;

// It has one of `pgn`, `file` and `site`.
struct JobRequest {
    std::optional<std::string> pgn;
    std::optional<std::string> file; // in Base64
    std::string encoding;            // of the file; if empty, one is chosen
    std::optional<sources::Site> site;
    std::string username;
    // Whose chances to mark in the games. An account's games are marked for its own player.
    std::string player;
    // One of the user's collections; or else the name of a private one; or else a name is chosen.
    std::optional<CollectionId> collection;
    std::string name;
    // Make a collection even if there is one of that name, or one for that account.
    bool new_collection = false;
    // A class that the user coaches: each of its pupils gets their own games.
    std::optional<ClassId> class_;
    // Fetch the account again daily, unless the user has as many linked as they may.
    bool link = true;
};
BOOST_DESCRIBE_STRUCT(JobRequest, (),
                      (pgn, file, encoding, site, username, player, collection, name,
                       new_collection, class_, link))

struct JobView : JobProgress {
    JobId id{};
    std::int64_t at = 0;
    std::string source;
    CollectionId collection{};
    JobStatus status = JobStatus::queued;
    std::optional<words::Message> error;
    std::optional<words::Message> note;
    std::optional<std::string> error_code;
};
BOOST_DESCRIBE_STRUCT(JobView, (JobProgress),
                      (id, at, source, collection, status, error, note, error_code))

JobView job_view(const Job& job);

// Another user's job is refused as if it did not exist.
JobView view_job(const Context& context, UserId user, JobId id);
JobView cancel_job(const Context& context, UserId user, JobId id);
// The newest first.
std::vector<JobView> list_jobs(const Context& context, UserId user);

// Takes users' games, and mines them into their collections one job at a time, members taking
// turns. Each site is asked on a thread of its own, so that a wait for one holds up nothing else. A
// job that a restart cuts short goes on afterwards.
class Jobs {
public:
    explicit Jobs(JobContext context,
                  sources::SiteSettings sites = sources::SiteSettings::from_environment());

    // A guest may have the newest games of one account mined, once.
    void admit(const accounts::Visitor& visitor, const JobRequest& request);
    JobView submit(UserId user, const JobRequest& request);

    // How many games of an account a job of this user's would take; 0 if it would be refused.
    [[nodiscard]] int games_on_offer(Database& database, const accounts::User& user) const;

    // Queues a job for one linked account that is due, if the server has nothing else to mine. It
    // is called once a minute.
    void refresh_linked_account();

private:
    void wake_workers();
    void mine_ready_jobs(const std::stop_token& stop);
    void fetch_from(sources::Site site, const std::stop_token& stop);

    const JobContext context_;
    sources::Downloader downloader_;
    std::map<UserId, std::int64_t> last_turn_; // Only the miner uses these two.
    std::int64_t turns_ = 0;
    accounts::RateLimit guest_jobs_{30, hour_ms, "error.too_often.guest_jobs"};
    base::Background miner_;
    base::Background lichess_fetcher_;
    base::Background chesscom_fetcher_;
    base::Background refresher_;
    base::Background explainer_;
    base::Background reviewer_;
};

} // namespace tactix::jobs
