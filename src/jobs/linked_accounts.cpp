#include "jobs/linked_accounts.hpp"

namespace tactix::jobs {

void link_account(Database& database, const LinkedAccount& account, bool replaces) {
    const auto known = database.value<LinkedAccountId>(
        "SELECT id FROM linked_accounts WHERE user = ? AND source = ?", account.user,
        account.source);
    if (known && replaces) database.update("linked_accounts", *known, account);
    if (!known &&
        database.count("linked_accounts WHERE user = ?", account.user) < max_linked_accounts)
        database.insert("linked_accounts", account);
}

void unlink_account(const Context& context, UserId user, LinkedAccountId id) {
    context.pool.write([&](Database& database) {
        if (database.execute("DELETE FROM linked_accounts WHERE user = ? AND id = ?", user, id) ==
            0)
            throw Refusal(Fault::not_found, "error.no_such_account");
    });
}

std::vector<LinkView> linked_accounts_of(const Context& context, UserId user) {
    return context.pool.read([&](Database& database) {
        return database.all<LinkView>("SELECT * FROM linked_accounts WHERE user = ? ORDER BY id",
                                      user);
    });
}

std::vector<std::string> linked_sources(Database& database, UserId user,
                                        std::optional<CollectionId> collection) {
    return database.all<std::string>("SELECT source FROM linked_accounts WHERE user = ? AND "
                                     "ifnull(collection = ?, 1) ORDER BY id",
                                     user, collection);
}

// A time after `now` came from a clock that had jumped ahead, and counts as long ago.
std::optional<LinkedAccount> stalest_linked_account(Database& database, std::int64_t now) {
    return database.first<LinkedAccount>(
        "SELECT linked.* FROM linked_accounts AS linked JOIN users ON users.id = user"
        " WHERE name NOT NULL AND (asked_at <= ? OR asked_at > ?) ORDER BY asked_at LIMIT 1",
        now - day_ms, now);
}

} // namespace tactix::jobs
