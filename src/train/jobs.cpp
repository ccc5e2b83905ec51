#include "train/jobs.hpp"

#include "pgn/reader.hpp"
#include "pipeline/player.hpp"
#include "train/accounts.hpp"
#include "train/collections.hpp"
#include "train/job_run.hpp"
#include "train/refusal.hpp"

namespace tactix::train {
namespace {

// Refuses at once what would fail or be too much later, and gives the number of games.
std::int64_t check_upload(const std::string& text, std::string_view player) {
    base::StringStream bytes(text);
    pgn::Reader reader(bytes);
    std::int64_t games = 0;
    std::size_t plies = 0;
    bool any_readable = false;
    bool any_of_player = player.empty();
    std::string problem;
    while (const auto entry = reader.next()) {
        if (entry->is_game() && ++games > max_upload_games) {
            throw Refusal(Fault::bad_input, "that is over {} games: send them in parts",
                          max_upload_games);
        }
        plies += entry->game.moves.size();
        if (plies > max_upload_plies) {
            throw Refusal(Fault::bad_input, "that is over {} moves: send the games in parts",
                          max_upload_plies / 2);
        }
        any_readable = any_readable || entry->ok();
        any_of_player = any_of_player || pipeline::side_of(player, entry->game);
        if (!entry->ok() && games <= 1) problem = entry->describe(upload_source);
    }
    if (!any_readable) throw Refusal(Fault::bad_input, "no game could be read ({})", problem);
    if (!any_of_player) {
        throw Refusal(Fault::bad_input,
                      "no game has {} as White or Black: give the name as the games do", player);
    }
    return games;
}

std::string account_label(sources::Site site, std::string_view username) {
    try {
        return sources::Account(site, username).label();
    } catch (const base::Error& error) {
        throw Refusal(Fault::bad_input, "{}", error.what());
    }
}

void check_room_for_job(store::Database& database, std::int64_t user, std::int64_t now) {
    const std::vector<store::Job> active = store::active_jobs(database);
    if (std::ranges::count(active, user, &store::Job::user) >= max_active_jobs_of_user) {
        throw Refusal(Fault::too_often, "you have {} jobs under way: wait for one, or stop one",
                      max_active_jobs_of_user);
    }
    const std::vector<store::Job> latest = store::jobs_of(database, user, max_jobs_a_day);
    if (std::ssize(latest) == max_jobs_a_day && latest.back().created_at > now - day_ms) {
        throw Refusal(Fault::too_often, "you have started {} jobs within a day: try again tomorrow",
                      max_jobs_a_day);
    }
    if (active.size() >= max_active_jobs) {
        throw Refusal(Fault::busy, "{} jobs are waiting on this server: try again later",
                      active.size());
    }
}

store::Job own_job(store::Database& database, std::int64_t user, std::int64_t id) {
    const auto job = store::find_job(database, id);
    if (!job || job->user != user) throw Refusal(Fault::not_found, "there is no such job");
    return *job;
}

} // namespace

Jobs::Jobs(const Context& context, sources::SiteSettings sites)
    : context_(context), downloader_(std::move(sites)),
      miner_(context, std::chrono::minutes(1),
             [this](const std::stop_token& stop) { work_through_queue(stop); }) {}

store::Job Jobs::submit(std::int64_t user, const JobRequest& request) {
    if (request.pgn.empty() != request.site.has_value()) {
        throw Refusal(Fault::bad_input, "give either games in PGN, or a site and a user name");
    }
    if (!context_.engine) throw Refusal(Fault::busy, "this server has no engine to mine with");
    store::Job job{.user = user, .created_at = context_.clock()};
    std::string name = request.name;
    if (request.site) {
        job.source = account_label(*request.site, request.username);
        if (name.empty()) name = job.source;
    } else {
        job.source = upload_source;
        job.player = request.player;
        job.progress.total = check_upload(request.pgn, request.player);
        if (name.empty()) name = "My games";
    }
    job = context_.pool.write([&](store::Database& database) {
        current_user(database, user);
        check_room_for_job(database, user, job.created_at);
        const PrivateCollection target =
            request.collection
                ? PrivateCollection{.id = own_collection(database, *request.collection, user).id}
                : private_collection(database, user, name);
        job.collection = target.id;
        job.made_collection = target.is_new;
        return own_job(database, user, store::add_job(database, job, request.pgn));
    });
    miner_.wake();
    return job;
}

store::Job Jobs::find(std::int64_t user, std::int64_t id) const {
    return context_.pool.read(
        [&](store::Database& database) { return own_job(database, user, id); });
}

store::Job Jobs::cancel(std::int64_t user, std::int64_t id) {
    return context_.pool.write([&](store::Database& database) {
        store::end_job(database, own_job(database, user, id).id, store::JobStatus::cancelled);
        return own_job(database, user, id);
    });
}

void Jobs::work_through_queue(const std::stop_token& stop) {
    while (context_.engine && !stop.stop_requested()) {
        const std::vector<store::Job> queue = context_.pool.read(store::active_jobs);
        if (queue.empty()) return;
        run_job(context_, downloader_, queue.front(), stop);
    }
}

} // namespace tactix::train
