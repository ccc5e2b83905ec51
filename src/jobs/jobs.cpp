#include "jobs/jobs.hpp"

#include "accounts/access.hpp"
#include "base/lists.hpp"
#include "classes/club.hpp"
#include "jobs/job_fetch.hpp"
#include "jobs/job_run.hpp"
#include "jobs/linked_accounts.hpp"
#include "jobs/reason_search.hpp"
#include "jobs/review_update.hpp"
#include "jobs/upload_check.hpp"
#include "library/upload_file.hpp"

namespace tactix::jobs {
namespace {

constexpr std::chrono::minutes pause_between_looks(1);

std::string games_in(const JobRequest& request) {
    if (request.file && (request.pgn || request.site))
        throw Refusal(Fault::bad_input, "error.bad_choice.file_or",
                      {{"other", request.pgn ? "text" : "site"}});
    std::string text =
        request.file ? library::uploaded_file(*request.file, {".pgn"}) : request.pgn.value_or("");
    if (text.empty() != request.site.has_value())
        throw Refusal(Fault::bad_input, "error.bad_choice.games");
    return text;
}

std::optional<pipeline::Club> club_for(const Context& context, UserId user,
                                       const JobRequest& request) {
    if (!request.class_) return std::nullopt;
    if (request.site || !request.player.empty())
        throw Refusal(Fault::bad_input, "error.bad_choice.class_games");
    return context.pool.read([&](Database& database) {
        return classes::club_of(
            database, {user, classes::as_coach(database, {user, *request.class_}).class_});
    });
}

library::PrivateCollection collection_for(Database& database, const Job& job,
                                          const JobRequest& request) {
    if (request.collection)
        return {.id = accounts::own_collection(database, *request.collection, job.user).id};
    if (request.site && request.name.empty() && !request.new_collection) {
        // The one that was made for this account, whatever it is called by now, and shared or not.
        const auto id = database.value<CollectionId>(
            "SELECT c.id FROM jobs JOIN collections AS c ON c.id = collection"
            " WHERE user = ? AND source = ? AND made_collection ORDER BY jobs.id DESC LIMIT 1",
            job.user, job.source);
        if (id) return {.id = *id};
    }
    if (job.class_ && request.name.empty()) {
        classes::as_coach(database, {job.user, *job.class_});
        return classes::club_collection(database, {job.user, *job.class_}, request.new_collection);
    }
    const words::Message usual_name =
        request.site ? words::verbatim(job.source) : words::Message("collection.games");
    return library::private_collection(
        database, job.user, request.name.empty() ? usual_name : words::verbatim(request.name),
        request.new_collection);
}

// So that whichever job ends last deletes it, if it stays empty.
bool is_made_by_active_job(Database& database, const Job& job) {
    return std::ranges::any_of(active_jobs(database), [&](const Job& other) {
        return other.collection == job.collection && other.made_collection &&
               other.source == job.source;
    });
}

void check_room_for_job(Database& database, UserId user, std::int64_t now) {
    const std::vector<Job> active = active_jobs(database);
    if (std::ranges::count(active, user, &Job::user) >= max_active_jobs_of_user) {
        throw Refusal(Fault::too_often, "error.too_many.active_jobs",
                      {{"most", max_active_jobs_of_user}});
    }
    if (database.count("jobs WHERE user = ? AND created_at > ? AND created_at <= ?", user,
                       now - day_ms, now) >= max_jobs_a_day)
        throw Refusal(Fault::too_often, "error.too_many.jobs_a_day", {{"most", max_jobs_a_day}});
    if (active.size() >= max_active_jobs)
        throw Refusal(Fault::busy, "error.busy.jobs", {{"count", active.size()}});
}

// A name that was mistyped costs no try, and nor does a download that broke off.
bool has_had_guest_job(Database& database, UserId guest) {
    return std::ranges::any_of(jobs_of(database, guest, max_jobs_a_day), [](const Job& job) {
        return job.is_active() || (job.progress.games > 0 && job.status != JobStatus::failed);
    });
}

void check_room_for_guest(Database& database, UserId guest) {
    if (has_had_guest_job(database, guest))
        throw Refusal(Fault::not_logged_in, "error.members_only.more_games");
    // The other half of the queue is for members.
    if (active_jobs(database).size() >= max_active_jobs / 2)
        throw Refusal(Fault::busy, "error.busy.guest_jobs");
}

JobView own_job(Database& database, UserId user, JobId id) {
    return job_view(found_or_refuse(
        database.first<Job>("SELECT * FROM jobs WHERE id = ? AND user = ?", id, user),
        "error.no_such_job"));
}

words::Message note_on(const Job& job) {
    if (job.status != JobStatus::queued) return job.note;
    if (job.is_ready_to_mine()) return words::Message("job.waiting");
    return words::Message("job.waiting_for_site",
                          {{"site", name_of(sources::parse_account(job.source)->site())}});
}

} // namespace

JobView job_view(const Job& job) {
    return {job.progress,
            job.id,
            job.created_at,
            job.source,
            job.collection,
            job.status,
            base::unless_empty(job.error),
            base::unless_empty(note_on(job)),
            job.error.empty() ? std::nullopt : std::optional(code_of(job.error))};
}

JobView view_job(const Context& context, UserId user, JobId id) {
    return context.pool.read([&](Database& database) { return own_job(database, user, id); });
}

JobView cancel_job(const Context& context, UserId user, JobId id) {
    return context.pool.write([&](Database& database) {
        change_job(database, own_job(database, user, id).id, [](Job& job) {
            job.status = JobStatus::cancelled;
            job.error = {};
        });
        return own_job(database, user, id);
    });
}

std::vector<JobView> list_jobs(const Context& context, UserId user) {
    constexpr int most = 50;
    return context.pool.read([&](Database& database) {
        return base::transformed(jobs_of(database, user, most), job_view);
    });
}

Jobs::Jobs(JobContext context, sources::SiteSettings sites)
    : context_(std::move(context)), downloader_(std::move(sites)),
      miner_(context_.warn, pause_between_looks, std::bind_front(&Jobs::mine_ready_jobs, this)),
      lichess_fetcher_(context_.warn, pause_between_looks,
                       std::bind_front(&Jobs::fetch_from, this, sources::Site::lichess)),
      chesscom_fetcher_(context_.warn, pause_between_looks,
                        std::bind_front(&Jobs::fetch_from, this, sources::Site::chesscom)),
      refresher_(context_.warn, pause_between_looks,
                 [this](const std::stop_token&) { refresh_linked_account(); }),
      explainer_(context_.warn, pause_between_looks,
                 std::bind_front(search_for_reasons, std::cref(context_))),
      reviewer_(context_.warn, pause_between_looks,
                std::bind_front(update_reviews, std::cref(context_))) {}

void Jobs::admit(const accounts::Visitor& visitor, const JobRequest& request) {
    if (visitor.user.name) return;
    if (!request.site || context_.guest_games == 0)
        throw Refusal(Fault::not_logged_in, "error.members_only");
    context_.pool.read(
        [&](Database& database) { check_room_for_guest(database, visitor.user.id); });
    guest_jobs_.take(visitor.address, context_.clock());
}

JobView Jobs::submit(UserId user, const JobRequest& request) {
    const std::string games = games_in(request);
    if (!context_.searches.has_engine()) throw Refusal(Fault::busy, "error.no_engine.to_mine");
    const auto club = club_for(context_, user, request);
    Job job{.user = user,
            .created_at = context_.clock(),
            .class_ = request.class_,
            .link = request.site && request.link};
    if (request.site) {
        job.source = as_users_input(
            [&] { return sources::Account(*request.site, request.username).label(); });
    } else {
        job.source = upload_source;
        job.player = request.player;
        if (request.file) job.encoding = request.encoding;
        job.progress.total = check_upload(games, job, club);
    }
    context_.pool.write([&](Database& database) {
        if (!accounts::current_user(database, user).name) check_room_for_guest(database, user);
        check_room_for_job(database, user, job.created_at);
        const library::PrivateCollection target = collection_for(database, job, request);
        job.collection = target.id;
        job.made_collection = target.is_new || is_made_by_active_job(database, job);
        job.id = database.insert<JobId>("jobs", job);
        save_upload(database, job.id, games);
    });
    wake_workers();
    return job_view(job);
}

int Jobs::games_on_offer(Database& database, const accounts::User& user) const {
    if (!context_.searches.has_engine()) return 0;
    if (user.name) return newest_games_of_account;
    return has_had_guest_job(database, user.id) ? 0 : context_.guest_games;
}

void Jobs::refresh_linked_account() {
    const std::int64_t now = context_.clock();
    const auto due = [&](Database& database) {
        return active_jobs(database).empty() ? stalest_linked_account(database, now) : std::nullopt;
    };
    if (!context_.searches.has_engine() || !context_.pool.read(due)) return;
    context_.pool.write([&](Database& database) {
        auto account = due(database);
        if (!account) return;
        account->asked_at = now;
        link_account(database, *account, /*replaces=*/true);
        database.insert("jobs", Job{.user = account->user,
                                    .collection = account->collection,
                                    .created_at = now,
                                    .source = account->source});
    });
    wake_workers();
}

void Jobs::wake_workers() {
    for (base::Background* worker : {&miner_, &lichess_fetcher_, &chesscom_fetcher_})
        worker->wake();
}

void Jobs::mine_ready_jobs(const std::stop_token& stop) {
    while (context_.searches.has_engine() && !stop.stop_requested()) {
        std::vector<Job> queue = context_.pool.read(active_jobs);
        std::erase_if(queue, std::not_fn(&Job::is_ready_to_mine));
        if (queue.empty()) return;
        const Job next = context_.pool.read([&](Database& database) {
            return *std::ranges::min_element(queue, {}, [&](const Job& job) {
                return std::pair(is_daily(database, job), last_turn_[job.user]);
            });
        });
        last_turn_[next.user] = ++turns_;
        run_job(context_, next, stop);
    }
}

void Jobs::fetch_from(sources::Site site, const std::stop_token& stop) {
    const auto is_due = [&](const Job& job) {
        return !job.is_ready_to_mine() && sources::parse_account(job.source)->site() == site;
    };
    while (context_.searches.has_engine() && !stop.stop_requested()) {
        const std::vector<Job> queue = context_.pool.read(active_jobs);
        const auto next = std::ranges::find_if(queue, is_due);
        if (next == queue.end()) return;
        fetch_job(context_, downloader_, *next, stop);
        miner_.wake();
    }
}

} // namespace tactix::jobs
