#include "train/job_run.hpp"

#include "base/cores.hpp"
#include "pipeline/engine_pool.hpp"
#include "pipeline/run.hpp"
#include "store/collections.hpp"
#include "store/linked_accounts.hpp"
#include "store/reviews.hpp"
#include "store/users.hpp"
#include "train/club_games.hpp"
#include "train/job_fetch.hpp"

namespace tactix::train {
namespace {

using store::JobStatus;

std::int64_t puzzles_in_collection(store::Database& database, const store::Job& job) {
    const auto collection = store::find_collection(database, job.collection, {.user = job.user});
    return collection ? collection->puzzles : 0;
}

std::string_view why_no_puzzles(const pipeline::Summary& summary) {
    if (summary.games + summary.already_mined == 0) return "None of the games could be used.";
    if (summary.games == 0) return "These games were searched before, and give nothing new.";
    if (summary.known_puzzles > 0) return "The collection has these games' puzzles already.";
    if (summary.candidates == 0)
        return "No move in these games gave a clear chance to either side.";
    return "These games have mistakes, but none with a clear answer that would make a puzzle.";
}

// Only a job that is done takes the daily fetch away from another collection. A guest's account is
// due as soon as they register.
void link_account(store::Database& database, const store::Job& job) {
    const auto linked = store::linked_accounts_of(database, job.user);
    const bool is_linked =
        std::ranges::count(linked, job.source, &store::LinkedAccount::source) > 0;
    if (is_linked ? job.status != JobStatus::done : linked.size() >= max_linked_accounts) return;
    const bool is_member = store::find_user(database, job.user).value().name.has_value();
    // A guest got only the newest games, even if they have registered since.
    const bool is_up_to_date = is_member && !job.fetched_cursor.empty();
    store::save_linked_account(database, {.user = job.user,
                                          .source = job.source,
                                          .collection = job.collection,
                                          .asked_at = is_up_to_date ? job.created_at : 0});
}

class JobRun {
public:
    JobRun(const Context& context, store::Job job, std::stop_token stop)
        : context_(context), job_(std::move(job)), stop_(std::move(stop)),
          database_(context.pool.path()) {}

    void run() {
        if (!start()) return;
        try {
            const bool whole = mine();
            if (!stop_.stop_requested()) end_turn(whole);
        } catch (const std::exception& failure) {
            if (!cancelled()) fail_job_on_server(context_, job_, failure);
        }
    }

private:
    bool start() {
        return context_.pool.write([&](store::Database& database) {
            if (!store::start_job(database, job_.id, puzzles_in_collection(database, job_)))
                return false;
            job_ = store::find_job(database, job_.id).value();
            progress_ = job_.progress;
            return true;
        });
    }

    bool mine() {
        pipeline::EnginePool engines(
            std::bind_front(&EngineService::lend, context_.engines.get(), Urgency::mining),
            job_settings(job_), engine_count_);
        pipeline::Run run(
            database_, engines,
            {.collection = job_.collection,
             .club = job_.class_id ? std::optional(club_of(database_, {job_.user, *job_.class_id}))
                                   : std::nullopt,
             .stopped = [this] { return cancelled() || gives_way(); },
             .on_warning = [this](const std::string& problem) { note(problem); },
             .on_progress =
                 [this](const pipeline::Progress& progress) { save(progress.summary); }});
        const auto account = sources::parse_account(job_.source);
        auto text = std::make_unique<base::StringStream>(store::job_upload(database_, job_.id));
        pipeline::GameSource games =
            pipeline::games_in_stream(job_.source, std::move(text), progress_.total, job_.encoding);
        // An account's games come in that order.
        if (!job_.player.empty()) games = pipeline::newest_first(std::move(games));
        const bool whole = run.mine(std::move(games), account ? account->name() : job_.player);
        if (!gave_way_) note_other_players(run.summary());
        save(run.summary());
        return whole;
    }

    void note_other_players(const pipeline::Summary& summary) {
        if (summary.without_player > 0)
            note(fmt::format("Games between other players: {}", summary.without_player));
        if (!summary.near_misses.empty())
            note(fmt::format("Not taken for {}, though the name is close: {}",
                             job_.class_id ? "a pupil" : "the player", summary.near_misses.text()));
    }

    bool cancelled() {
        const auto current = store::find_job(database_, job_.id);
        return stop_.stop_requested() || !current || current->status != JobStatus::running;
    }

    bool gives_way() {
        const auto is_waiting = [&](const store::Job& other) {
            return other.user != job_.user && is_ready_to_mine(other);
        };
        gave_way_ = summary_.games >= games_a_turn * engine_count_ &&
                    summary_.games_seen() < progress_.total &&
                    std::ranges::any_of(store::active_jobs(database_), is_waiting);
        return gave_way_;
    }

    // Each turn reads the upload from its start, and so meets the same problems.
    void note(const std::string& problem) {
        std::vector<std::string>& problems = progress_.problems;
        if (problems.size() < problems_kept && std::ranges::count(problems, problem) == 0)
            problems.push_back(problem);
    }

    void save(const pipeline::Summary& summary) {
        summary_ = summary;
        const std::int64_t games = summary.games + summary.already_mined;
        if (games >= progress_.games) {
            progress_.games = games;
            progress_.skipped = summary.games_seen() - games;
        }
        if (progress_ == job_.progress) return;
        count_puzzles();
        context_.pool.write([&](store::Database& database) {
            store::save_job_progress(database, job_.id, progress_);
        });
        job_.progress = progress_;
    }

    // Counted in the collection, as the summary knows nothing of earlier turns.
    void count_puzzles() {
        progress_.puzzles =
            std::max<std::int64_t>(0, puzzles_in_collection(database_, job_) - job_.puzzles_before);
    }

    void end_turn(bool whole) {
        if (cancelled()) return;
        context_.pool.write([&](store::Database& database) {
            if (gave_way_) {
                store::set_job_status(database, job_.id, JobStatus::queued);
                return;
            }
            if (whole) save_job_cursor(database, job_);
            if (!whole || !job_.error.empty()) {
                finish_job(
                    database, job_, JobStatus::failed,
                    "Some games could not be fetched or analysed: add them again for the rest.");
                return;
            }
            finish_job(database, job_, JobStatus::done);
            if (progress_.puzzles == 0)
                store::set_job_note(database, job_.id, why_no_puzzles(summary_));
        });
    }

    const Context& context_;
    store::Job job_; // As last stored.
    std::stop_token stop_;
    store::Database database_; // The run holds a connection for minutes, so it has its own.
    int engine_count_ = engines_a_job();
    store::JobProgress progress_;
    pipeline::Summary summary_; // Of this turn.
    bool gave_way_ = false;
};

} // namespace

// Mining has the lowest priority, so even a small machine can spare it two cores.
int engines_a_job() {
    const int cores = base::usable_cores();
    return std::max(std::min(cores, 2), cores / 2);
}

mine::Settings job_settings(const store::Job& job) {
    const bool for_a_player = job.source != upload_source || !job.player.empty() || job.class_id;
    return for_a_player ? mine::player_settings : mine::Settings();
}

void run_job(const Context& context, const store::Job& job, const std::stop_token& stop) {
    JobRun(context, job, stop).run();
}

void finish_job(store::Database& database, const store::Job& job, JobStatus status,
                std::string_view error) {
    if (!store::end_job(database, job.id, status, error)) return;
    const bool unused =
        job.made_collection && puzzles_in_collection(database, job) == 0 &&
        store::players_of(database, {.user = job.user, .collection = job.collection}).empty() &&
        std::ranges::count(store::active_jobs(database), job.collection, &store::Job::collection) ==
            0;
    const store::Job ended = store::find_job(database, job.id).value();
    if (unused) {
        store::delete_collection(database, job.collection);
    } else if (ended.link && ended.fetched_recipe) {
        link_account(database, ended);
    }
}

void fail_job_on_server(const Context& context, const store::Job& job,
                        const std::exception& failure) {
    context.warn(fmt::format("job {}: {}", job.id, failure.what()));
    context.pool.write([&](store::Database& database) {
        finish_job(database, job, JobStatus::failed,
                   "Mining failed on the server. Its log says why.");
    });
}

} // namespace tactix::train
