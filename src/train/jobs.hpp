#pragma once

#include "sources/download.hpp"
#include "store/jobs.hpp"
#include "store/linked_accounts.hpp"
#include "store/users.hpp"
#include "train/background.hpp"
#include "train/rate_limit.hpp"

#include <map>

namespace tactix::train {

inline constexpr std::size_t max_upload_bytes = std::size_t{4} * 1024 * 1024;
inline constexpr std::int64_t max_upload_games = 500;
inline constexpr std::size_t max_upload_plies = 60'000;
inline constexpr int max_jobs_a_day = 20;
inline constexpr int max_active_jobs_of_user = 2;
inline constexpr std::size_t max_active_jobs = 20;

// Either `pgn` or `site` and `username`.
struct JobRequest {
    std::string pgn;
    std::optional<sources::Site> site;
    std::string username;
    // Whose chances to mark in `pgn`. An account's games are marked for its own player.
    std::string player;
    // One of the user's collections; or else the name of a private one; or else a name is chosen.
    std::optional<std::int64_t> collection;
    std::string name;
    // Make a collection even if there is one of that name, or one for that account.
    bool new_collection = false;
    // A class that the user coaches: each of its pupils gets their own games of `pgn`.
    std::optional<std::int64_t> class_id;
    // Of `pgn`. If empty, one is chosen.
    std::string encoding = "UTF-8";
    // Fetch the account again daily, unless the user has as many linked as they may.
    bool link = true;
};

// What a job is doing or waiting for, or why it found nothing. It may be empty.
std::string job_note(const store::Job& job);

// Takes users' games, and mines them into their collections one job at a time, members taking
// turns. Each site is asked on a thread of its own, so that a wait for one holds up nothing else. A
// job that a restart cuts short goes on afterwards.
class Jobs {
public:
    explicit Jobs(const Context& context,
                  sources::SiteSettings sites = sources::SiteSettings::from_environment());

    store::Job submit(std::int64_t user, const JobRequest& request);

    // A guest may have the newest games of one account mined, once.
    void admit_guest(const store::User& guest, const std::string& address,
                     const JobRequest& request);
    // How many games of an account a job of this user's would take; 0 if it would be refused.
    [[nodiscard]] int games_on_offer(const store::User& user) const;

    [[nodiscard]] std::vector<store::LinkedAccount> linked(std::int64_t user) const;
    void unlink(std::int64_t user, std::int64_t id);
    // Queues a job for one linked account that has not been asked for in a day, if the server has
    // nothing else to mine. It is called once a minute.
    void refresh_linked_account();

    // Another user's job is refused as if it did not exist.
    [[nodiscard]] store::Job find(std::int64_t user, std::int64_t id) const;
    store::Job cancel(std::int64_t user, std::int64_t id);

private:
    void wake_workers();
    void mine_ready_jobs(const std::stop_token& stop);
    void fetch_from(sources::Site site, const std::stop_token& stop);

    const Context& context_;
    sources::Downloader downloader_;
    std::map<std::int64_t, std::int64_t> last_turn_; // By user. Only the miner uses these two.
    std::int64_t turns_ = 0;
    RateLimit guest_jobs_{30, hour_ms, "guests' games from this address"};
    Background miner_;
    Background lichess_fetcher_;
    Background chesscom_fetcher_;
    Background refresher_;
};

} // namespace tactix::train
