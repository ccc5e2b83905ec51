#include "accounts/notices.hpp"

namespace tactix::accounts {

void add_notice(Database& database, UserId user, const Notice& notice) {
    // A later word on a report replaces one that was never read.
    database.execute("DELETE FROM notices WHERE user = ? AND report = ?", user, notice.report);
    database.insert("notices", store::OfUser{user}, notice);
}

std::vector<Notice> notices_of(Database& database, UserId user) {
    return database.all<Notice>("SELECT * FROM notices WHERE user = ? ORDER BY id DESC LIMIT 10",
                                user);
}

void dismiss_notice(const Context& context, UserId user, NoticeId id) {
    context.pool.write([&](Database& database) {
        database.execute("DELETE FROM notices WHERE user = ? AND id = ?", user, id);
    });
}

} // namespace tactix::accounts
