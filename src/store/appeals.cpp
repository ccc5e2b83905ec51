#include "store/appeals.hpp"

#include "store/moves.hpp"
#include "store/retries.hpp"

#include <fmt/core.h>

namespace tactix::store {
namespace {

std::string select_appeals(std::string_view rest) {
    return "SELECT id, puzzle, revision, status, denied, playable, line FROM appeals " +
           std::string(rest);
}

Appeal read_appeal(Columns& columns) {
    Appeal appeal;
    columns.into(appeal.id, appeal.puzzle, appeal.revision, appeal.status, appeal.denied,
                 appeal.playable);
    appeal.line = stored_moves(columns.next<std::string_view>());
    return appeal;
}

} // namespace

std::vector<Appeal> appeals_on(Database& database, std::int64_t puzzle) {
    return all_rows(database.query(select_appeals("WHERE puzzle = ?"), puzzle), read_appeal);
}

void queue_appeal(Database& database, const Appeal& appeal, std::int64_t user) {
    const std::string line = chess::to_uci(appeal.line);
    database.execute(
        "INSERT INTO appeals (puzzle, line, revision, status, denied) "
        "VALUES (?, ?, ?, 'queued', ?) ON CONFLICT DO UPDATE SET status = 'queued', "
        "revision = excluded.revision, denied = denied OR excluded.denied, playable = 0 "
        "WHERE status IN ('queued', 'dismissed')",
        appeal.puzzle, line, appeal.revision, appeal.denied);
    database.execute("INSERT OR IGNORE INTO appellants SELECT id, ? FROM appeals "
                     "WHERE puzzle = ? AND line = ? AND status = 'queued'",
                     user, appeal.puzzle, line);
}

int count_queued_appeals(Database& database) {
    return database
        .value<int>("SELECT count(*) FROM appeals "
                    "WHERE status IN ('queued', 'granted') AND status = 'queued'")
        .value();
}

int count_queued_appeals_of(Database& database, std::int64_t user) {
    return database.value<int>("SELECT count(*) FROM appellants WHERE user = ?", user).value();
}

std::optional<Appeal> next_appeal(Database& database, std::int64_t now) {
    const std::string sql = select_appeals(fmt::format(
        "WHERE status IN ('queued', 'granted') AND {} ORDER BY faults, status = 'granted',"
        " NOT denied, (SELECT count(*) FROM appellants WHERE appeal = id) DESC, id LIMIT 1",
        retry_is_due_sql));
    return first_row(database.query(sql, now), read_appeal);
}

void set_appeal_status(Database& database, std::int64_t id, AppealStatus status) {
    database.execute("UPDATE appeals SET status = ?, faults = 0 WHERE id = ?", word(status), id);
    database.execute("DELETE FROM appellants WHERE appeal = ?", id);
}

void dismiss_appeal(Database& database, std::int64_t id, bool playable) {
    set_appeal_status(database, id, AppealStatus::dismissed);
    database.execute("UPDATE appeals SET playable = ? WHERE id = ?", playable, id);
}

void count_appeal_fault(Database& database, std::int64_t id, std::int64_t now) {
    database.execute(fmt::format("UPDATE appeals SET {} WHERE id = ?2", count_fault_sql), now, id);
}

} // namespace tactix::store
