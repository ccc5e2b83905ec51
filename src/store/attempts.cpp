#include "store/attempts.hpp"

#include "store/moves.hpp"

#include <fmt/core.h>

namespace tactix::store {
namespace {

// Both tables start with these, after the id.
constexpr std::string_view attempt_columns =
    "user, puzzle, a.revision, mode, first, rated, deck, cycle, started_at, a.moves, hints, "
    "paused_ms, run, hits, moves_puzzle, collection, mark, unrated";

constexpr std::string_view failure_sql = "result NOT IN ('solved', 'lapsed') AND o.attempt IS NULL"
                                         " AND NOT (result = 'gave_up' AND excused)";

std::string select_open(std::string_view rest) {
    return fmt::format(
        "SELECT id, {}, turn_hints, scope, touched_at, paused_at, time_limit_ms, goal_hidden "
        "FROM open_attempts AS a {}",
        attempt_columns, rest);
}

std::string select_logged(std::string_view rest) {
    return fmt::format(
        "SELECT a.id, {}, ifnull(o.new_result, result), finished_at, score, puzzle_rating, "
        "puzzle_rd, rating_before, "
        "rating_after, rd_after, a.id IN (SELECT attempt FROM refunds), excused, o.move, p.id, "
        "fen, setup, themes, more_themes "
        "FROM attempts AS a JOIN puzzles AS p ON number = puzzle "
        "LEFT JOIN overturns AS o ON o.attempt = a.id {}",
        attempt_columns, rest);
}

Attempt read_attempt(Columns& columns) {
    Attempt attempt;
    std::string_view moves;
    columns.into(attempt.id, attempt.user, attempt.puzzle, attempt.revision, attempt.mode,
                 attempt.first, attempt.rated, attempt.deck, attempt.cycle, attempt.started_at,
                 moves, attempt.hints, attempt.paused_ms, attempt.run, attempt.hits,
                 attempt.moves_puzzle, attempt.drawn_from.collection);
    attempt.drawn_from.mark = parse_mark(columns.next<std::string_view>());
    attempt.unrated = parse_word<Unrated>(columns.next<std::string_view>());
    attempt.moves = stored_moves(moves);
    return attempt;
}

Attempt read_open(Columns& columns) {
    Attempt attempt = read_attempt(columns);
    columns.into(attempt.turn_hints, attempt.scope, attempt.touched_at, attempt.paused_at,
                 attempt.time_limit_ms, attempt.goal_hidden);
    return attempt;
}

LoggedAttempt read_logged(Columns& columns) {
    LoggedAttempt logged{.attempt = read_attempt(columns)};
    Ending ending;
    columns.into(ending.result, ending.at, ending.score, ending.puzzle.value, ending.puzzle.rd,
                 ending.user_before, ending.user_after.value, ending.user_after.rd, ending.refunded,
                 logged.attempt.excused, ending.overturned_by, logged.puzzle_id, logged.fen,
                 logged.setup, logged.themes.bits, logged.themes.more_bits);
    logged.attempt.ending = ending;
    return logged;
}

RatingPoint read_rating_point(Columns& columns) {
    RatingPoint point;
    columns.into(point.at, point.rating.value, point.rating.rd);
    return point;
}

std::optional<std::string_view> unrated_word(const Attempt& attempt) {
    return attempt.unrated ? std::optional(word(*attempt.unrated)) : std::nullopt;
}

Attempt read_ended(Columns& columns) {
    return read_logged(columns).attempt;
}

} // namespace

std::int64_t open_attempt(Database& database, const Attempt& attempt) {
    database.execute("INSERT INTO open_attempts (user, puzzle, revision, mode, first, rated, deck, "
                     "cycle, scope, started_at, touched_at, moves, hints, turn_hints, collection, "
                     "mark, run, time_limit_ms, goal_hidden, moves_puzzle, unrated) "
                     "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, '', 0, 0, ?, ?, ?, ?, ?, ?, ?)",
                     attempt.user, attempt.puzzle, attempt.revision, word(attempt.mode),
                     attempt.first, attempt.rated, attempt.deck, attempt.cycle, attempt.scope,
                     attempt.started_at, attempt.touched_at, attempt.drawn_from.collection,
                     attempt.drawn_from.mark_name(), attempt.run, attempt.time_limit_ms,
                     attempt.goal_hidden, attempt.moves_puzzle, unrated_word(attempt));
    return database.last_insert_id();
}

void save_progress(Database& database, const Attempt& attempt) {
    database.execute("UPDATE open_attempts SET moves = ?, hints = ?, turn_hints = ?, "
                     "touched_at = ?, paused_ms = ?, paused_at = ?, hits = ?, time_limit_ms = ?, "
                     "rated = ?, unrated = ? "
                     "WHERE id = ?",
                     chess::to_uci(attempt.moves), attempt.hints, attempt.turn_hints,
                     attempt.touched_at, attempt.paused_ms, attempt.paused_at, attempt.hits,
                     attempt.time_limit_ms, attempt.rated, unrated_word(attempt), attempt.id);
}

void close_attempt(Database& database, const Attempt& attempt) {
    const Ending& ending = attempt.ending.value();
    database.execute(
        "INSERT INTO attempts (id, user, puzzle, revision, mode, first, deck, cycle, "
        "started_at, hints, collection, mark, run, rated, moves, result, finished_at, score, "
        "puzzle_rating, puzzle_rd, rating_before, rating_after, rd_after, paused_ms, moves_puzzle, "
        "hits, excused, unrated) "
        "SELECT id, user, puzzle, revision, mode, first, deck, cycle, started_at, hints, "
        "collection, mark, run, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ? "
        "FROM open_attempts WHERE id = ?",
        attempt.rated, chess::to_uci(attempt.moves), word(ending.result), ending.at, ending.score,
        ending.puzzle.value, ending.puzzle.rd, ending.user_before, ending.user_after.value,
        ending.user_after.rd, attempt.paused_ms, attempt.moves_puzzle, attempt.hits,
        attempt.excused, unrated_word(attempt), attempt.id);
    database.execute("DELETE FROM open_attempts WHERE id = ?", attempt.id);
}

std::optional<Attempt> find_attempt(Database& database, std::int64_t id, std::int64_t user) {
    constexpr std::string_view condition = "WHERE a.id = ? AND user = ?";
    if (auto open = first_row(database.query(select_open(condition), id, user), read_open))
        return open;
    auto logged = first_row(database.query(select_logged(condition), id, user), read_logged);
    return logged ? std::optional(std::move(logged->attempt)) : std::nullopt;
}

std::vector<Attempt> open_attempts_of(Database& database, std::int64_t user) {
    return all_rows(database.query(select_open("WHERE user = ? ORDER BY id"), user), read_open);
}

std::vector<Attempt> attempts_untouched_since(Database& database, std::int64_t time) {
    return all_rows(database.query(select_open("WHERE touched_at <= ? ORDER BY id"), time),
                    read_open);
}

std::vector<Attempt> open_attempts_with_scope(Database& database, std::string_view scope) {
    return all_rows(database.query(select_open("WHERE scope = ? ORDER BY id"), scope), read_open);
}

std::optional<int> revision_attempted(Database& database, std::int64_t user, std::int64_t puzzle) {
    return database.value<int>(
        "SELECT revision FROM attempts WHERE user = ? AND puzzle = ? ORDER BY id DESC", user,
        puzzle);
}

std::vector<Attempt> failures_with(Database& database, std::int64_t puzzle, chess::Move move) {
    const std::string sql = select_logged(
        fmt::format("WHERE puzzle = ? AND {} AND instr(a.moves, ?) ORDER BY a.id", failure_sql));
    return all_rows(database.query(sql, puzzle, move.uci()), read_ended);
}

bool has_failed(Database& database, std::int64_t user, std::int64_t puzzle, Mode mode) {
    const std::string sql = select_logged(
        fmt::format("WHERE user = ? AND puzzle = ? AND mode = ? AND {}", failure_sql));
    return database.query(sql, user, puzzle, word(mode)).next();
}

void mark_overturned(Database& database, const Attempt& attempt, std::int64_t now) {
    database.execute("INSERT INTO overturns VALUES (?, ?, ?, ?)", attempt.id, now,
                     attempt.ending->overturned_by, word(attempt.ending->result));
}

std::vector<Attempt> losses_at(Database& database, std::int64_t puzzle) {
    const std::string sql =
        select_logged("WHERE puzzle = ? AND rated AND rating_after < rating_before"
                      " AND a.id NOT IN (SELECT attempt FROM refunds) ORDER BY a.id");
    return all_rows(database.query(sql, puzzle), read_ended);
}

void mark_refunded(Database& database, std::int64_t attempt, rating::Rating rating,
                   std::int64_t now) {
    database.execute("INSERT INTO refunds VALUES (?, ?, ?, ?)", attempt, now, rating.value,
                     rating.rd);
}

std::vector<LoggedAttempt> attempt_log(Database& database, std::int64_t user, std::int64_t before,
                                       int limit) {
    const std::string sql = select_logged("WHERE user = ? AND a.id < ? ORDER BY a.id DESC LIMIT ?");
    return all_rows(database.query(sql, user, before, limit), read_logged);
}

std::vector<LoggedAttempt> attempts_in_run(Database& database, std::int64_t run) {
    return all_rows(database.query(select_logged("WHERE run = ? ORDER BY a.id"), run), read_logged);
}

std::vector<RatingPoint> rating_history(Database& database, std::int64_t user, Mode mode) {
    return all_rows(
        database.query("SELECT finished_at, rating_after, rd_after, 0, id FROM attempts "
                       "WHERE user = ?1 AND mode = ?2 AND rated AND result != 'lapsed' UNION ALL "
                       "SELECT at, rating, rd, 1, id FROM attempts JOIN refunds ON attempt = id "
                       "WHERE user = ?1 AND mode = ?2 AND rated ORDER BY 1, 4, 5",
                       user, word(mode)),
        read_rating_point);
}

} // namespace tactix::store
