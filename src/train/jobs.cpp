#include "train/jobs.hpp"

#include "base/text_decoder.hpp"
#include "pgn/reader.hpp"
#include "pipeline/player.hpp"
#include "train/accounts.hpp"
#include "train/club_games.hpp"
#include "train/collections.hpp"
#include "train/job_fetch.hpp"
#include "train/job_run.hpp"
#include "train/refusal.hpp"

namespace tactix::train {
namespace {

void check_text(const JobRequest& request) {
    if (request.pgn.size() > max_upload_bytes) {
        throw Refusal(Fault::bad_input, "that is over {} MB: send the games in parts",
                      max_upload_bytes >> 20U);
    }
    try {
        base::check_encoding(request.encoding);
    } catch (const base::Error& error) {
        throw Refusal(Fault::bad_input, "{}", error.what());
    }
}

// Refuses at once what would fail or be too much later, and gives the number of games.
std::int64_t check_upload(const JobRequest& request, const std::optional<pipeline::Club>& club) {
    check_text(request);
    base::StringStream bytes(request.pgn);
    pgn::Reader reader(bytes, request.encoding);
    std::int64_t games = 0;
    std::size_t plies = 0;
    bool any_readable = false;
    bool any_of_player = request.player.empty();
    bool any_of_club = !club;
    pipeline::NearMisses near_misses;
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
        any_readable = any_readable || entry->ok() || entry->cut_short;
        any_of_player = any_of_player || pipeline::side_of(request.player, entry->game);
        if (!any_of_player) near_misses.look_at(request.player, entry->game);
        any_of_club = any_of_club || club->plays_in(entry->game);
        if (!any_of_club) club->note_near_misses(entry->game, near_misses);
        if (!entry->ok() && games <= 1) problem = entry->describe(upload_source);
    }
    if (!any_readable && request.pgn.find('\0') != std::string::npos)
        throw Refusal(Fault::bad_input, "that file is not text: export the games as PGN");
    if (!any_readable) throw Refusal(Fault::bad_input, "no game could be read ({})", problem);
    if (!any_of_player) {
        throw Refusal(Fault::bad_input, "no game has {} as White or Black: {}", request.player,
                      near_misses.empty() ? "give the name as the games do"
                                          : "did you mean " + near_misses.text() + "?");
    }
    if (!any_of_club) {
        throw Refusal(Fault::bad_input,
                      "no game has a pupil as White or Black: add the names that they play as{}",
                      near_misses.empty() ? "" : ", such as " + near_misses.text());
    }
    return games;
}

std::optional<pipeline::Club> club_for(const Context& context, std::int64_t user,
                                       const JobRequest& request) {
    if (!request.class_id) return std::nullopt;
    if (request.site || !request.player.empty())
        throw Refusal(Fault::bad_input, "a class's games are uploaded, and name no one player");
    return context.pool.read([&](store::Database& database) {
        return club_of(database, {user, as_coach(database, {user, *request.class_id}).class_id});
    });
}

PrivateCollection collection_for(store::Database& database, const store::Job& job,
                                 const JobRequest& request) {
    if (request.collection)
        return {.id = own_collection(database, *request.collection, job.user).id};
    if (request.site && request.name.empty() && !request.new_collection) {
        // Whatever it is called by now, and shared or not.
        if (const auto id = store::collection_made_for(database, job.user, job.source))
            return {.id = *id};
    }
    if (job.class_id && request.name.empty()) {
        as_coach(database, {job.user, *job.class_id});
        return club_collection(database, job.user, *job.class_id, request.new_collection);
    }
    const std::string usual_name = request.site ? job.source : "My games";
    return private_collection(database, job.user, request.name.empty() ? usual_name : request.name,
                              request.new_collection);
}

// So that whichever job ends last deletes it, if it stays empty.
bool is_made_by_active_job(store::Database& database, const store::Job& job) {
    return std::ranges::any_of(store::active_jobs(database), [&](const store::Job& other) {
        return other.collection == job.collection && other.made_collection &&
               other.source == job.source;
    });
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
    if (std::ssize(latest) == max_jobs_a_day && latest.back().created_at > now - day_ms &&
        latest.back().created_at <= now) {
        throw Refusal(Fault::too_often, "you have started {} jobs within a day: try again tomorrow",
                      max_jobs_a_day);
    }
    if (active.size() >= max_active_jobs) {
        throw Refusal(Fault::busy, "{} jobs are waiting on this server: try again later",
                      active.size());
    }
}

// A name that was mistyped costs no try, and nor does a download that broke off.
bool has_had_guest_job(store::Database& database, std::int64_t guest) {
    return std::ranges::any_of(
        store::jobs_of(database, guest, max_jobs_a_day), [](const auto& job) {
            return (job.progress.games > 0 && job.status != store::JobStatus::failed) ||
                   job.status == store::JobStatus::queued ||
                   job.status == store::JobStatus::running;
        });
}

void check_room_for_guest(store::Database& database, std::int64_t guest) {
    if (has_had_guest_job(database, guest))
        throw Refusal(Fault::not_logged_in, "register to add more games: you keep those you have");
    // The other half of the queue is for members.
    if (store::active_jobs(database).size() >= max_active_jobs / 2)
        throw Refusal(Fault::busy, "many games are waiting on this server: try again later");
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
             [this](const std::stop_token& stop) { mine_ready_jobs(stop); }),
      lichess_fetcher_(
          context, std::chrono::minutes(1),
          [this](const std::stop_token& stop) { fetch_from(sources::Site::lichess, stop); }),
      chesscom_fetcher_(
          context, std::chrono::minutes(1),
          [this](const std::stop_token& stop) { fetch_from(sources::Site::chesscom, stop); }),
      refresher_(context, std::chrono::minutes(1),
                 [this](const std::stop_token&) { refresh_linked_account(); }) {}

store::Job Jobs::submit(std::int64_t user, const JobRequest& request) {
    if (request.pgn.empty() != request.site.has_value()) {
        throw Refusal(Fault::bad_input, "give either games in PGN, or a site and a user name");
    }
    if (!context_.engine) throw Refusal(Fault::busy, "this server has no engine to mine with");
    const auto club = club_for(context_, user, request);
    store::Job job{.user = user, .created_at = context_.clock(), .class_id = request.class_id};
    if (request.site) {
        job.source = account_label(*request.site, request.username);
    } else {
        job.source = upload_source;
        job.player = request.player;
        job.progress.total = check_upload(request, club);
        job.encoding = request.encoding;
    }
    job = context_.pool.write([&](store::Database& database) {
        const bool is_guest = !current_user(database, user).name;
        if (is_guest) check_room_for_guest(database, user);
        check_room_for_job(database, user, job.created_at);
        const PrivateCollection target = collection_for(database, job, request);
        job.collection = target.id;
        job.made_collection = target.is_new || is_made_by_active_job(database, job);
        job.link = request.site && request.link;
        return own_job(database, user, store::add_job(database, job, request.pgn));
    });
    wake_workers();
    return job;
}

void Jobs::admit_guest(const store::User& guest, const std::string& address,
                       const JobRequest& request) {
    if (!request.site || context_.guest_games == 0)
        throw Refusal(Fault::not_logged_in, "register or log in first");
    context_.pool.read(
        [&](store::Database& database) { check_room_for_guest(database, guest.id); });
    guest_jobs_.take(address, context_.clock());
}

int Jobs::games_on_offer(const store::User& user) const {
    if (!context_.engine) return 0;
    if (user.name) return static_cast<int>(newest_games_of_account);
    const bool tried = context_.pool.read(
        [&](store::Database& database) { return has_had_guest_job(database, user.id); });
    return tried ? 0 : context_.guest_games;
}

std::vector<store::LinkedAccount> Jobs::linked(std::int64_t user) const {
    return context_.pool.read(
        [&](store::Database& database) { return store::linked_accounts_of(database, user); });
}

void Jobs::unlink(std::int64_t user, std::int64_t id) {
    context_.pool.write([&](store::Database& database) {
        if (!store::delete_linked_account(database, user, id))
            throw Refusal(Fault::not_found, "there is no such linked account");
    });
}

void Jobs::refresh_linked_account() {
    const std::int64_t now = context_.clock();
    const auto due = [&](store::Database& database) {
        return store::active_jobs(database).empty()
                   ? store::stalest_linked_account(database, now - day_ms, now)
                   : std::nullopt;
    };
    if (!context_.engine || !context_.pool.read(due)) return;
    context_.pool.write([&](store::Database& database) {
        auto account = due(database);
        if (!account) return;
        account->asked_at = now;
        store::save_linked_account(database, *account);
        store::add_job(database,
                       {.user = account->user,
                        .collection = account->collection,
                        .created_at = now,
                        .source = account->source},
                       "");
    });
    wake_workers();
}

void Jobs::wake_workers() {
    for (Background* worker : {&miner_, &lichess_fetcher_, &chesscom_fetcher_}) worker->wake();
}

store::Job Jobs::find(std::int64_t user, std::int64_t id) const {
    return context_.pool.read(
        [&](store::Database& database) { return own_job(database, user, id); });
}

store::Job Jobs::cancel(std::int64_t user, std::int64_t id) {
    return context_.pool.write([&](store::Database& database) {
        finish_job(database, own_job(database, user, id), store::JobStatus::cancelled);
        return own_job(database, user, id);
    });
}

void Jobs::mine_ready_jobs(const std::stop_token& stop) {
    while (context_.engine && !stop.stop_requested()) {
        std::vector<store::Job> queue = context_.pool.read(store::active_jobs);
        std::erase_if(queue, std::not_fn(is_ready_to_mine));
        if (queue.empty()) return;
        const store::Job& next = *std::ranges::min_element(
            queue, {}, [&](const store::Job& job) { return last_turn_[job.user]; });
        last_turn_[next.user] = ++turns_;
        run_job(context_, next, stop);
    }
}

void Jobs::fetch_from(sources::Site site, const std::stop_token& stop) {
    const auto is_due = [&](const store::Job& job) {
        return !is_ready_to_mine(job) && sources::parse_account(job.source)->site() == site;
    };
    while (context_.engine && !stop.stop_requested()) {
        const std::vector<store::Job> queue = context_.pool.read(store::active_jobs);
        const auto next = std::ranges::find_if(queue, is_due);
        if (next == queue.end()) return;
        fetch_job(context_, downloader_, *next, stop);
        miner_.wake();
    }
}

std::string job_note(const store::Job& job) {
    if (job.status != store::JobStatus::queued) return job.note;
    if (is_ready_to_mine(job)) return "Waiting for its turn: the server searches one job at a time";
    return fmt::format("Waiting for its turn: {} is asked for one player's games at a time",
                       name_of(sources::parse_account(job.source)->site()));
}

} // namespace tactix::train
