#include "train/job_fetch.hpp"

#include "pipeline/recipe.hpp"
#include "train/accounts.hpp"
#include "train/job_run.hpp"

namespace tactix::train {
namespace {

std::string cursor_source_of(const store::Job& job) {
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
    JobFetch(const Context& context, const store::Job& job, std::stop_token stop)
        : context_(context), job_(job), account_(sources::parse_account(job.source).value()),
          stop_(std::move(stop)) {}

    void run(sources::Downloader& downloader) {
        const std::string engine =
            context_.engines->lend(Urgency::mining, [] { return false; })->name();
        const store::Recipe recipe =
            pipeline::recipe_for(engine, job_settings(job_), account_.name());
        const std::string cursor = context_.pool.read([&](store::Database& database) {
            for_guest_ = !current_user(database, job_.user).name;
            const auto id = store::find_recipe(database, recipe);
            return id ? store::load_cursor(database, {*id, job_.collection}, cursor_source_of(job_))
                      : "";
        });
        show_games(0);
        const auto download = fetch(downloader, cursor);
        if (!download || stopped()) return;
        const std::string pgn = text_of(*download->bytes);
        context_.pool.write([&](store::Database& database) {
            // A recipe holds the player's name, so a job that has ended must not store one.
            if (!store::set_job_status(database, job_.id, store::JobStatus::running)) return;
            // The older games that a guest does not get are to come once they register.
            const store::Fetched fetched{store::ensure_recipe(database, recipe),
                                         for_guest_ ? "" : download->cursor, download->problem};
            if (!store::save_fetched_games(database, job_.id, fetched, pgn)) return;
            store::save_job_progress(
                database, job_.id,
                {.total = static_cast<std::int64_t>(download->games), .problems = download->notes});
            if (download->games > 0) return;
            save_job_cursor(database, store::find_job(database, job_.id).value());
            finish_job(database, job_, store::JobStatus::done);
            store::set_job_note(database, job_.id, why_no_games(*download, cursor));
        });
    }

private:
    std::optional<sources::Download> fetch(sources::Downloader& downloader,
                                           const std::string& cursor) {
        try {
            return downloader.download(
                account_,
                {.cursor = cursor,
                 .newest = for_guest_ ? static_cast<std::size_t>(std::max(context_.guest_games, 1))
                                      : newest_games_of_account,
                 .stopped = [this] { return stopped(); },
                 .on_progress = [this](std::size_t games) { show_games(games); },
                 .on_wait = [this](const std::string& why) { show(why); },
                 .tell_administrator = [this](const std::string& text) { context_.warn(text); }});
        } catch (const base::Error& error) {
            if (stop_.stop_requested()) return std::nullopt;
            context_.pool.write([&](store::Database& database) {
                finish_job(database, job_, store::JobStatus::failed, error.what());
            });
            return std::nullopt;
        }
    }

    [[nodiscard]] std::string why_no_games(const sources::Download& download,
                                           const std::string& cursor) const {
        const std::string_view site = name_of(account_.site());
        if (!download.notes.empty()) return fmt::format("{} gave no games this time.", site);
        if (!cursor.empty()) return "There are no new games since last time.";
        return fmt::format("{} has no finished games of standard chess by {}.", site,
                           account_.name());
    }

    void show_games(std::size_t games) {
        constexpr std::size_t step = 20;
        if (games % step != 1 && games != 0) return;
        show(fmt::format("Fetching games from {}{}", name_of(account_.site()),
                         games > 1 ? fmt::format(": {} so far", games - 1) : ""));
    }

    void show(const std::string& note) {
        context_.pool.write([&](store::Database& database) {
            if (store::set_job_status(database, job_.id, store::JobStatus::running))
                store::set_job_note(database, job_.id, note);
        });
    }

    bool stopped() {
        return stop_.stop_requested() || context_.pool.read([&](store::Database& database) {
            const auto current = store::find_job(database, job_.id);
            return !current || current->status != store::JobStatus::running;
        });
    }

    const Context& context_;
    const store::Job& job_;
    sources::Account account_;
    std::stop_token stop_;
    bool for_guest_ = false;
};

} // namespace

void fetch_job(const Context& context, sources::Downloader& downloader, const store::Job& job,
               const std::stop_token& stop) {
    try {
        JobFetch(context, job, stop).run(downloader);
    } catch (const std::exception& failure) {
        if (!stop.stop_requested()) fail_job_on_server(context, job, failure);
    }
}

void save_job_cursor(store::Database& database, const store::Job& job) {
    if (!job.fetched_recipe) return;
    store::save_cursor(database, {*job.fetched_recipe, job.collection}, cursor_source_of(job),
                       job.fetched_cursor);
}

} // namespace tactix::train
