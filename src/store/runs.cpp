#include "store/runs.hpp"

#include "base/text.hpp"

#include <fmt/format.h>

namespace tactix::store {
namespace {

std::string select_runs(std::string_view rest) {
    return fmt::format(
        "SELECT id, user, mode, started_at, puzzles, served, collection, score, filter, "
        "mark, ending FROM runs WHERE subject IS NULL AND {}",
        rest);
}

Run read_run(Columns& columns) {
    Run run;
    std::string_view puzzles;
    columns.into(run.id, run.user, run.mode, run.started_at, puzzles, run.served,
                 run.drawn_from.collection, run.score, run.filter);
    run.drawn_from.mark = parse_mark(columns.next<std::string_view>());
    run.ending = parse_word<RunEnding>(columns.next<std::string_view>());
    while (!puzzles.empty())
        run.puzzles.push_back(base::parse_number<std::int64_t>(base::take_word(puzzles)).value());
    return run;
}

Step read_step(Columns& columns) {
    Step step{.result = columns.next<Result>()};
    columns.into(step.hits, step.excused, step.time_ms);
    return step;
}

DayOfRuns read_day_of_runs(Columns& columns) {
    DayOfRuns day;
    columns.into(day.day, day.runs, day.best, day.best_run);
    return day;
}

} // namespace

std::int64_t add_run(Database& database, const Run& run) {
    database.execute("INSERT INTO runs (user, mode, started_at, puzzles, collection, mark, filter) "
                     "VALUES (?, ?, ?, ?, ?, ?, ?)",
                     run.user, word(run.mode), run.started_at,
                     fmt::format("{}", fmt::join(run.puzzles, " ")), run.drawn_from.collection,
                     run.drawn_from.mark_name(), run.filter);
    return database.last_insert_id();
}

void save_run(Database& database, const Run& run) {
    database.execute("UPDATE runs SET served = ?, score = ?, ending = ? WHERE id = ?", run.served,
                     run.score, run.ending ? std::optional(word(*run.ending)) : std::nullopt,
                     run.id);
}

std::optional<Run> find_run(Database& database, std::int64_t id, std::int64_t user) {
    return first_row(database.query(select_runs("id = ? AND user = ?"), id, user), read_run);
}

std::optional<Run> latest_run(Database& database, std::int64_t user, Mode mode) {
    return first_row(
        database.query(select_runs("user = ? AND mode = ? ORDER BY id DESC"), user, word(mode)),
        read_run);
}

std::int64_t run_of(Database& database, const Pass& pass, std::int64_t now) {
    if (const auto id = database.value<std::int64_t>(
            "SELECT id FROM runs WHERE mode = ? AND subject = ? AND round = ? AND user = ?",
            word(pass.mode), pass.subject, pass.round, pass.user)) {
        return *id;
    }
    database.execute(
        "INSERT INTO runs (user, mode, subject, round, started_at) VALUES (?, ?, ?, ?, ?)",
        pass.user, word(pass.mode), pass.subject, pass.round, now);
    return database.last_insert_id();
}

std::vector<Step> steps_of(Database& database, std::int64_t run) {
    return all_rows(
        database.query("SELECT ifnull(o.new_result, result), hits, excused, "
                       "max(0, finished_at - started_at - paused_ms) FROM attempts "
                       "LEFT JOIN overturns AS o ON o.attempt = id WHERE run = ? ORDER BY id",
                       run),
        read_step);
}

std::vector<DayOfRuns> days_of_runs(Database& database, std::int64_t user, Mode mode,
                                    std::int64_t offset_ms) {
    return all_rows(
        database.query("SELECT (started_at + ?) / 86400000, count(*), max(score), id FROM runs "
                       "WHERE user = ? AND mode = ? AND served > 0 GROUP BY 1 ORDER BY 1 DESC",
                       offset_ms, user, word(mode)),
        read_day_of_runs);
}

int best_score_before(Database& database, const Run& run) {
    return database
        .value<int>("SELECT max(score) FROM runs WHERE user = ? AND mode = ? AND id < ?", run.user,
                    word(run.mode), run.id)
        .value_or(0);
}

} // namespace tactix::store
