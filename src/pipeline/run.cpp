#include "pipeline/run.hpp"

#include "pipeline/config.hpp"
#include "pipeline/player.hpp"
#include "pipeline/read_ahead.hpp"
#include "pipeline/writer.hpp"

namespace tactix::pipeline {
namespace {

using namespace std::chrono_literals;
using Steady = std::chrono::steady_clock;

constexpr auto turn_length = 50ms;
constexpr std::size_t most_bytes_in_flight = std::size_t{256} << 20;

sources::Download fetch_games(sources::Downloader& downloader, const sources::Account& account,
                              const sources::DownloadOptions& options) {
    try {
        return downloader.download(account, options);
    } catch (const base::Error& error) {
        throw DownloadFailed(error.what());
    }
}

} // namespace

Run::Run(store::Database& database, Analysts& analysts, RunOptions options)
    : database_(database), analysts_(analysts), options_(std::move(options)) {}

bool Run::mine(GameSource source, std::string_view player) {
    aim_at(player);
    const Summary before = summary_;
    ReadAhead input(std::move(source), games_allowed());
    while (!(input.ended() && in_flight_.empty())) {
        if (options_.stopped()) {
            analysts_.collect(0ms, std::bind_front(&Run::store, this));
            return false;
        }
        const bool more_at_hand = feed(input);
        if (!has_room() || (input.ended() && !in_flight_.empty())) analysts_.submissions_paused();
        const bool wait = !more_at_hand && !in_flight_.empty();
        analysts_.collect(wait ? turn_length : 0ms, std::bind_front(&Run::store, this));
        const auto total = input.total();
        report_progress(total ? std::optional(before.games_seen() + *total) : std::nullopt);
    }
    return summary_.set_aside == before.set_aside;
}

bool Run::mine_account(sources::Downloader& downloader, const sources::Account& account) {
    if (games_allowed() == 0) return true;
    aim_at(account.name());
    const auto newest = static_cast<std::size_t>(games_allowed().value_or(0));
    const std::string key = cursor_source(account, newest, options_.min_elo);
    sources::Download download =
        fetch_games(downloader, account,
                    {.cursor = store::load_cursor(database_, destination_, key),
                     .newest = newest,
                     .stopped = options_.stopped,
                     .on_progress = options_.on_download,
                     .on_wait = options_.on_warning});
    for (const words::Message& note : download.notes) options_.on_warning(note);
    if (!download.problem.empty()) options_.on_warning(download.problem);
    const auto games = static_cast<std::int64_t>(download.games);
    if (games > 0 &&
        !mine(games_in_stream(account.label(), std::move(download.bytes), games), account.name())) {
        return false;
    }
    store::save_cursor(database_, destination_, key, download.cursor);
    return download.problem.empty();
}

void Run::aim_at(std::string_view player) {
    player_ = folded_name(player);
    const store::MiningConfig config =
        config_for(analysts_.engine_name(), analysts_.settings(), player);
    destination_ = {store::ensure_config(database_, config), options_.collection};
}

std::optional<std::int64_t> Run::games_allowed() const {
    if (!options_.limit) return std::nullopt;
    return std::max<std::int64_t>(0, *options_.limit - summary_.games_seen());
}

bool Run::has_room() const {
    return analysts_.has_room() && bytes_in_flight_ < most_bytes_in_flight;
}

// Admits games for at most `turn_length`. Returns true if more were at hand when the time ran out.
bool Run::feed(ReadAhead& input) {
    const auto turn_end = Steady::now() + turn_length;
    while (has_room()) {
        auto task = input.next(in_flight_.empty() ? turn_length : 1ms);
        if (!task) break;
        admit(*std::move(task));
        if (Steady::now() >= turn_end) return true;
    }
    return false;
}

void Run::admit(Task task) {
    if (task.input.entry.cut_short) {
        options_.on_warning(task.input.describe());
        ++summary_.cut_short;
        task.input.entry.cut_short = false;
        task.input.entry.problem = {};
    }
    if (options_.club) options_.club->note_near_misses(task.game(), summary_.near_misses);
    if (!task.input.entry.ok()) {
        options_.on_warning(task.input.describe());
        if (task.input.entry.is_game()) ++summary_.skipped;
    } else if (!player_.empty() && !side_of(player_, task.game())) {
        ++summary_.without_player;
        summary_.near_misses.look_at(player_, task.game());
    } else if (options_.club && !options_.club->plays_in(task.game())) {
        ++summary_.without_player;
    } else if (!reaches_elo(task.game(), options_.min_elo)) {
        ++summary_.below_min_elo;
    } else if (in_flight_.contains(task.digest)) {
        ++summary_.already_mined;
    } else if (!options_.on_explanation &&
               store::is_mined(database_, destination_.config, task.digest)) {
        copy_mined(database_, destination_, player_, task, summary_);
        if (options_.club) options_.club->hand_out(database_, destination_.config, task);
    } else {
        if (!player_.empty()) task.input.entry.game.seat = side_of(player_, task.game());
        task.explain = options_.on_explanation != nullptr;
        if (!rate_) rate_.emplace(Steady::now());
        in_flight_.insert(task.digest);
        bytes_in_flight_ += task.bytes();
        analysts_.submit(std::move(task));
    }
}

void Run::store(std::vector<Analysed>& games) {
    // The scores that a club's players need are kept nowhere else.
    std::optional<store::Transaction> together;
    if (options_.club) together.emplace(database_);
    store_analysed(database_, destination_, player_, games, summary_);
    if (options_.club) {
        for (const auto& [task, answer] : games) {
            if (answer.result)
                options_.club->hand_out(database_, destination_.config, task,
                                        answer.result->scrutiny);
        }
        together->commit();
    }
    for (auto& [task, answer] : games) {
        in_flight_.erase(task.digest);
        bytes_in_flight_ -= task.bytes();
        if (answer.result && task.explain)
            options_.on_explanation(task.input.entry.title(task.input.source) + '\n' +
                                    answer.explanation);
        if (answer.result) continue;
        task.input.entry.problem = {"error.game_set_aside", {{"detail", answer.result.error()}}};
        options_.on_warning(task.input.describe());
    }
}

void Run::report_progress(std::optional<std::int64_t> total_games) {
    Progress progress{.summary = summary_, .total_games = total_games};
    const std::int64_t analysed = summary_.games + summary_.set_aside;
    if (rate_) {
        const auto now = Steady::now();
        rate_->add(analysed - rate_->total(), now);
        progress.games_per_second = rate_->per_second(now);
    }
    if (total_games && progress.games_per_second > 0) {
        // The rest of the input is taken to need analysis as often as what came before it.
        const auto sent = static_cast<double>(analysed + std::ssize(in_flight_));
        const auto filtered = static_cast<double>(summary_.skipped + summary_.below_min_elo +
                                                  summary_.without_player);
        const auto unread =
            static_cast<double>(*total_games - summary_.games_seen() - std::ssize(in_flight_));
        const double left =
            static_cast<double>(in_flight_.size()) + unread * sent / (sent + filtered);
        progress.seconds_left = left / progress.games_per_second;
    }
    options_.on_progress(progress);
}

} // namespace tactix::pipeline
