#include "store/notices.hpp"

#include "store/columns.hpp"

namespace tactix::store {
namespace {

Notice read_notice(Columns& columns) {
    Notice notice;
    columns.into(notice.id, notice.at, notice.text, notice.attempt, notice.report);
    return notice;
}

} // namespace

void add_notice(Database& database, std::int64_t user, const Notice& notice) {
    // A later word on a report replaces one that was never read.
    database.execute("DELETE FROM notices WHERE user = ? AND report = ?", user, notice.report);
    database.execute("INSERT INTO notices (user, at, text, attempt, report) VALUES (?, ?, ?, ?, ?)",
                     user, notice.at, notice.text, notice.attempt, notice.report);
}

std::vector<Notice> notices_of(Database& database, std::int64_t user) {
    return all_rows(database.query("SELECT id, at, text, attempt, report FROM notices "
                                   "WHERE user = ? ORDER BY id DESC LIMIT 10",
                                   user),
                    read_notice);
}

void delete_notice(Database& database, std::int64_t user, std::int64_t id) {
    database.execute("DELETE FROM notices WHERE user = ? AND id = ?", user, id);
}

} // namespace tactix::store
