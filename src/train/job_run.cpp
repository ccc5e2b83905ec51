#include "train/job_run.hpp"

#include "base/cores.hpp"
#include "pipeline/engine_pool.hpp"
#include "pipeline/run.hpp"
#include "store/collections.hpp"

namespace tactix::train {
namespace {

using store::JobStatus;

class JobRun {
public:
    JobRun(const Context& context, store::Job job, std::stop_token stop)
        : context_(context), job_(std::move(job)), stop_(std::move(stop)),
          database_(context.pool.path()) {}

    void run(sources::Downloader& downloader) {
        if (!start()) return;
        try {
            const bool whole = mine(downloader);
            end(whole ? JobStatus::done : JobStatus::failed,
                whole
                    ? ""
                    : "Some games could not be fetched or analysed: add them again for the rest.");
        } catch (const pipeline::DownloadFailed& failure) {
            end(JobStatus::failed, failure.what());
        } catch (const std::exception& failure) {
            // It may name the server's files, which are not the user's business.
            if (!stopped()) context_.warn(fmt::format("job {}: {}", job_.id, failure.what()));
            end(JobStatus::failed, "Mining failed on the server. Its log says why.");
        }
    }

private:
    bool start() {
        return context_.pool.write([&](store::Database& database) {
            if (!store::start_job(database, job_.id, puzzles_in_collection(database))) return false;
            job_ = store::find_job(database, job_.id).value();
            progress_.total = job_.progress.total;
            return true;
        });
    }

    bool mine(sources::Downloader& downloader) {
        const auto account = sources::parse_account(job_.source);
        mine::Settings settings;
        // In one's own games, a piece left hanging is worth a puzzle too.
        if (account || !job_.player.empty()) settings.min_moves = 1;
        // The other half of the cores is for those who are training.
        const int engine_count = std::max(1, base::usable_cores() / 2);
        pipeline::EnginePool engines({.program = *context_.engine, .low_priority = true}, settings,
                                     engine_count);
        pipeline::Run run(database_, engines,
                          {.collection = job_.collection,
                           .limit = account ? std::optional(newest_games_of_account) : std::nullopt,
                           .stopped = [this] { return stopped(); },
                           .on_warning = [this](const std::string& problem) { note(problem); },
                           .on_progress =
                               [this](const pipeline::Progress& progress) {
                                   if (progress.total_games) progress_.total = progress.total_games;
                                   save(progress.summary);
                               },
                           .on_download =
                               [this](std::size_t games) {
                                   progress_.total = static_cast<std::int64_t>(games);
                                   save({});
                               }});
        const bool whole =
            account ? run.mine_account(downloader, *account) : run.mine(upload(), job_.player);
        if (const std::int64_t others = run.summary().without_player; others > 0) {
            note(fmt::format("Games between other players: {}", others));
        }
        save(run.summary());
        return whole;
    }

    pipeline::GameSource upload() {
        auto text = std::make_unique<base::StringStream>(store::job_upload(database_, job_.id));
        return pipeline::games_in_stream(job_.source, std::move(text), job_.progress.total);
    }

    bool stopped() {
        const auto current = store::find_job(database_, job_.id);
        return stop_.stop_requested() || !current || current->status != JobStatus::running;
    }

    void note(const std::string& problem) {
        if (progress_.problems.size() < problems_kept) progress_.problems.push_back(problem);
    }

    void save(const pipeline::Summary& summary) {
        progress_.games = summary.games + summary.already_mined;
        progress_.skipped = summary.games_seen() - progress_.games;
        if (progress_ == job_.progress) return;
        // Counted in the collection, as the summary knows nothing of the time before a restart.
        progress_.puzzles =
            std::max<std::int64_t>(0, puzzles_in_collection(database_) - job_.puzzles_before);
        context_.pool.write([&](store::Database& database) {
            store::save_job_progress(database, job_.id, progress_);
        });
        job_.progress = progress_;
    }

    void end(JobStatus status, std::string_view error) {
        if (stop_.stop_requested()) return;
        context_.pool.write([&](store::Database& database) {
            if (!store::end_job(database, job_.id, status, error)) return;
            // A misspelt user name should leave no empty collection behind.
            const bool unused = job_.made_collection && puzzles_in_collection(database) == 0 &&
                                std::ranges::count(store::active_jobs(database), job_.collection,
                                                   &store::Job::collection) == 0;
            if (status == JobStatus::failed && unused)
                store::delete_collection(database, job_.collection);
        });
    }

    std::int64_t puzzles_in_collection(store::Database& database) const {
        const auto collection =
            store::find_collection(database, job_.collection, {.user = job_.user});
        return collection ? collection->puzzles : 0;
    }

    const Context& context_;
    store::Job job_; // As last stored.
    std::stop_token stop_;
    store::Database database_; // The run holds a connection for minutes, so it has its own.
    store::JobProgress progress_;
};

} // namespace

void run_job(const Context& context, sources::Downloader& downloader, const store::Job& job,
             const std::stop_token& stop) {
    JobRun(context, job, stop).run(downloader);
}

} // namespace tactix::train
