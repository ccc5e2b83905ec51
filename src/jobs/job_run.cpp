#include "jobs/job_run.hpp"

#include "base/cores.hpp"
#include "classes/club.hpp"
#include "jobs/job_fetch.hpp"
#include "pipeline/engine_pool.hpp"
#include "pipeline/quick_start.hpp"
#include "pipeline/run.hpp"

namespace tactix::jobs {
namespace {

words::Message why_no_puzzles(const pipeline::Summary& summary) {
    if (summary.games + summary.already_mined == 0) return words::Message("job.none_usable");
    if (summary.games == 0) return words::Message("job.searched_before");
    if (summary.known_puzzles > 0) return words::Message("job.known_puzzles");
    if (summary.candidates == 0) return words::Message("job.no_chances");
    return words::Message("job.no_clear_answers");
}

class JobRun {
public:
    JobRun(const JobContext& context, Job job, std::stop_token stop)
        : context_(context), job_(std::move(job)), stop_(std::move(stop)),
          database_(context.pool.path()) {}

    void run() {
        if (!start()) return;
        try {
            const bool whole = mine();
            if (!stop_.stop_requested()) end_turn(whole);
        } catch (const std::exception& failure) {
            if (!cancelled()) fail_job_on_server(context_, job_.id, failure);
        }
    }

private:
    bool start() {
        return change_job(context_, job_.id, [&](Job& job) {
            job.status = JobStatus::running;
            if (!job.puzzles_before) job.puzzles_before = puzzles_in_collection(database_, job);
            job_ = job;
            progress_ = job.progress;
        });
    }

    bool mine() {
        pipeline::EnginePool pool(
            std::bind_front(&engines::SearchQueue::lend, &context_.searches,
                            is_daily_ ? engines::Priority::idle : engines::Priority::mining),
            job_.settings(), engine_count_);
        pipeline::Run run(
            database_, pool,
            {.collection = job_.collection,
             .club = job_.class_
                         ? std::optional(classes::club_of(database_, {job_.user, *job_.class_}))
                         : std::nullopt,
             .stopped = [this] { return cancelled() || gives_way(); },
             .on_warning = [this](const words::Message& problem) { note(problem); },
             .on_progress =
                 [this](const pipeline::Progress& progress) { save(progress.summary); }});
        const auto account = sources::parse_account(job_.source);
        auto text = std::make_unique<base::StringStream>(upload_of(database_, job_.id));
        pipeline::GameSource games =
            pipeline::games_in_stream(job_.source, std::move(text), progress_.total, job_.encoding);
        // An account's games come in that order.
        if (!job_.player.empty()) games = pipeline::newest_first(std::move(games));
        const std::string player(account ? account->name() : job_.player);
        if (!player.empty()) games = pipeline::shortest_losses_first(std::move(games), player);
        const bool whole = run.mine(std::move(games), player);
        if (!gave_way_) note_other_players(run.summary());
        save(run.summary());
        return whole;
    }

    void note_other_players(const pipeline::Summary& summary) {
        if (summary.without_player > 0)
            note(words::Message("job.other_players", {{"games", summary.without_player}}));
        if (!summary.near_misses.empty())
            note(words::Message("job.close_names", {{"whom", job_.class_ ? "pupil" : "player"},
                                                    {"names", summary.near_misses.text()}}));
    }

    bool cancelled() { return stop_.stop_requested() || !is_running(database_, job_.id); }

    bool gives_way() {
        gave_way_ = summary_.games_seen() < progress_.total && turn_is_over();
        return gave_way_;
    }

    // The next turn has a thread for each engine that there is then. Threads that have lost their
    // remote engines must not go on, as each would start a process here.
    bool turn_is_over() {
        const int engines = engines_at_hand();
        if (engines < engine_count_) return true;
        const bool had_turn = summary_.games >= games_a_turn * engine_count_;
        if (had_turn && engines > engine_count_) return true;
        const auto goes_first = [&](const Job& other) {
            return (is_daily_ ? other.id != job_.id : other.user != job_.user) &&
                   other.is_ready_to_mine() && !is_daily(database_, other);
        };
        return (had_turn || is_daily_) && std::ranges::any_of(active_jobs(database_), goes_first);
    }

    [[nodiscard]] int engines_at_hand() const {
        return own_engines_ + context_.searches.remote_engines().value_or(0);
    }

    // Each turn reads the upload from its start, and so meets the same problems.
    void note(const words::Message& problem) {
        std::vector<words::Message>& problems = progress_.problems;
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
        // Counted in the collection, as the summary knows nothing of earlier turns.
        progress_.puzzles = std::max<std::int64_t>(0, puzzles_in_collection(database_, job_) -
                                                          *job_.puzzles_before);
        context_.pool.write(
            [&](Database& database) { database.update("jobs", job_.id, progress_); });
        job_.progress = progress_;
    }

    void end_turn(bool whole) {
        if (cancelled()) return;
        context_.pool.write([&](Database& database) {
            change_job(database, job_.id, [&](Job& job) {
                job.status = gave_way_ ? JobStatus::queued : JobStatus::done;
                if (gave_way_) return;
                if (whole) save_job_cursor(database, job);
                if (!whole || !job.error.empty()) {
                    job.status = JobStatus::failed;
                    job.error = words::Message("error.games_left_out");
                } else if (progress_.puzzles == 0) {
                    job.note = why_no_puzzles(summary_);
                }
            });
        });
    }

    const JobContext& context_;
    Job job_; // As last stored.
    std::stop_token stop_;
    Database database_; // The run holds a connection for minutes, so it has its own.
    const bool is_daily_ = is_daily(database_, job_);
    const int own_engines_ = engines_a_job();
    const int engine_count_ = engines_at_hand();
    JobProgress progress_;
    pipeline::Summary summary_; // Of this turn.
    bool gave_way_ = false;
};

} // namespace

// Mining has the lowest priority, so even a small machine can spare it two cores.
int engines_a_job() {
    const int cores = base::usable_cores();
    return std::max(std::min(cores, 2), cores / 2);
}

void run_job(const JobContext& context, const Job& job, const std::stop_token& stop) {
    JobRun(context, job, stop).run();
}

} // namespace tactix::jobs
