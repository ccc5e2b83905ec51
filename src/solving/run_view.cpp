#include "solving/run_view.hpp"

#include "solving/ladder.hpp"
#include "solving/log.hpp"
#include "solving/machine.hpp"

namespace tactix::solving {

RunView run_view(Database& database, RunKey key, std::int64_t now) {
    const Run run = own_run(database, key);
    RunEntry under_way;
    if (const auto attempt = open_attempt_in(database, key))
        under_way = {.hits = attempt->hits, .time_ms = attempt->time_ms(now)};
    RunView view{tally_of(database, run, under_way),
                 run.id,
                 run.mode,
                 run.started_at,
                 run.filter,
                 run.puzzles.size(),
                 run.ending.has_value()};
    view.ending = run.ending;
    if (std::ssize(run.puzzles) < short_run) {
        view.short_reason = words::Message("run.short", {{"puzzles", view.length}});
    }
    if (!view.over) return view;
    view.best_before = database.value<int>(
        "SELECT ifnull(max(score), 0) FROM runs WHERE user = ? AND mode = ? AND id < ?", run.user,
        run.mode, run.id);
    view.puzzles.emplace();
    for (const ListedAttempt& attempt : attempts_in_run(database, run.id)) {
        const Ending& ending = *attempt.ending;
        view.puzzles->push_back({attempt.id, attempt.puzzle_id, attempt.fen, attempt.setup,
                                 ending.result, attempt.was_failed(), ending.excused,
                                 attempt.time_ms(now), ending.puzzle_rating});
    }
    return view;
}

RunView view_run(const Context& context, RunKey key) {
    const std::int64_t now = context.clock();
    auto view = context.pool.read([&](Database& database) -> std::optional<RunView> {
        const auto attempt = open_attempt_in(database, key);
        if (attempt && is_abandoned(*attempt, now)) return std::nullopt;
        return run_view(database, key, now);
    });
    if (view) return *std::move(view);
    return context.pool.write([&](Database& database) {
        live_attempt(database, key, now);
        return run_view(database, key, now);
    });
}

Records records_of(const Context& context, UserId user, const RecordsRequest& request) {
    constexpr std::size_t most_days = 100;
    constexpr std::string_view day_sql = "date(({} + ?1 * 60000) / 1000, 'unixepoch')";
    Records records;
    const auto last = context.pool.read([&](Database& database) {
        records.days = database.all<DayOfRuns>(
            fmt::format(
                "SELECT {} AS day, count(*) AS runs, max(score) AS best, id AS best_run FROM runs"
                " WHERE user = ?2 AND mode = ?3 AND served > 0 GROUP BY day ORDER BY day DESC",
                fmt::format(day_sql, "started_at")),
            request.utc_offset, user, request.kind);
        const auto today = database.value<std::string>("SELECT " + fmt::format(day_sql, "?2"),
                                                       request.utc_offset, context.clock());
        for (const DayOfRuns& day : records.days) {
            records.best = std::max(records.best, day.best);
            if (day.day == today) records.best_today = day.best;
        }
        return latest_run(database, user, request.kind);
    });
    if (last && !view_run(context, {user, last->id}).over) records.under_way = last->id;
    records.days.resize(std::min(records.days.size(), most_days));
    return records;
}

} // namespace tactix::solving
