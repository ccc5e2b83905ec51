#include "jobs/job_fetch.hpp"

#include "accounts/users.hpp"
#include "pipeline/config.hpp"

namespace tactix::jobs {
namespace {

std::string cursor_source_of(const Job& job) {
    return pipeline::cursor_source(sources::parse_account(job.source).value(),
                                   newest_games_of_account, 0);
}

std::string text_of(base::ByteStream& bytes) {
    std::string text;
    std::array<char, 4096> piece{};
    while (const std::size_t count = bytes.read(piece)) text.append(piece.data(), count);
    return text;
}

class JobFetch {
public:
    JobFetch(const JobContext& context, const Job& job, std::stop_token stop)
        : context_(context), job_(job), account_(sources::parse_account(job.source).value()),
          stop_(std::move(stop)) {}

    void run(sources::Downloader& downloader) {
        const std::string engine =
            context_.searches.lend(engines::Priority::mining, [] { return false; })->name();
        const store::MiningConfig config =
            pipeline::config_for(engine, job_.settings(), account_.name());
        const std::string cursor = context_.pool.read([&](Database& database) {
            for_guest_ = !accounts::current_user(database, job_.user).name;
            const auto id = store::find_config(database, config);
            return id ? store::load_cursor(database, {*id, job_.collection}, cursor_source_of(job_))
                      : "";
        });
        show_games(0);
        const auto download = fetch(downloader, cursor);
        if (!download || stopped()) return;
        const std::string pgn = text_of(*download->bytes);
        context_.pool.write([&](Database& database) {
            change_job(database, job_.id, [&](Job& job) {
                job.status = JobStatus::queued;
                job.error = download->problem;
                job.progress = {.total = download->games, .problems = download->notes};
                job.fetched_config = store::ensure_config(database, config);
                // The older games that a guest does not get are to come once they register.
                job.fetched_cursor = for_guest_ ? "" : download->cursor;
                save_upload(database, job.id, pgn);
                if (download->games > 0) return;
                save_job_cursor(database, job);
                job.status = JobStatus::done;
                job.error = {};
                job.note = why_no_games(*download, cursor);
            });
        });
    }

private:
    std::optional<sources::Download> fetch(sources::Downloader& downloader,
                                           const std::string& cursor) {
        try {
            return downloader.download(
                account_,
                {.cursor = cursor,
                 .newest = static_cast<std::size_t>(for_guest_ ? std::max(context_.guest_games, 1)
                                                               : newest_games_of_account),
                 .stopped = [this] { return stopped(); },
                 .on_progress = [this](std::size_t games) { show_games(games); },
                 .on_wait = [this](const words::Message& why) { show(why); },
                 .tell_administrator = [this](const std::string& text) { context_.warn(text); }});
        } catch (const base::Error& error) {
            if (!stop_.stop_requested()) fail_job(context_, job_.id, error.message());
            return std::nullopt;
        }
    }

    [[nodiscard]] words::Message why_no_games(const sources::Download& download,
                                              const std::string& cursor) const {
        const std::string_view site = name_of(account_.site());
        if (!download.notes.empty())
            return words::Message("job.site_gave_nothing", {{"site", site}});
        if (!cursor.empty()) return words::Message("job.no_new_games");
        return words::Message("job.no_games_by", {{"site", site}, {"name", account_.name()}});
    }

    void show_games(std::size_t games) {
        constexpr std::size_t step = 20;
        if (games % step != 1 && games != 0) return;
        show(
            {"job.fetching",
             {{"site", name_of(account_.site())}, {"games", std::max<std::size_t>(games, 1) - 1}}});
    }

    void show(const words::Message& note) {
        change_job(context_, job_.id, [&](Job& job) {
            job.status = JobStatus::running;
            job.note = note;
        });
    }

    bool stopped() {
        return stop_.stop_requested() || !context_.pool.read([&](Database& database) {
            return is_running(database, job_.id);
        });
    }

    const JobContext& context_;
    const Job& job_;
    sources::Account account_;
    std::stop_token stop_;
    bool for_guest_ = false;
};

} // namespace

void fetch_job(const JobContext& context, sources::Downloader& downloader, const Job& job,
               const std::stop_token& stop) {
    try {
        JobFetch(context, job, stop).run(downloader);
    } catch (const std::exception& failure) {
        if (!stop.stop_requested()) fail_job_on_server(context, job.id, failure);
    }
}

void save_job_cursor(Database& database, const Job& job) {
    if (!job.fetched_config) return;
    store::save_cursor(database, {*job.fetched_config, job.collection}, cursor_source_of(job),
                       job.fetched_cursor);
}

} // namespace tactix::jobs
