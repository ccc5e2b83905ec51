#include "store/linked_accounts.hpp"

#include "store/columns.hpp"

namespace tactix::store {
namespace {

std::string select_linked_accounts(std::string_view rest) {
    return "SELECT id, user, source, collection, asked_at FROM linked_accounts " +
           std::string(rest);
}

LinkedAccount read_linked_account(Columns& columns) {
    LinkedAccount account;
    columns.into(account.id, account.user, account.source, account.collection, account.asked_at);
    return account;
}

} // namespace

void save_linked_account(Database& database, const LinkedAccount& account) {
    database.execute("INSERT INTO linked_accounts (user, source, collection, asked_at) "
                     "VALUES (?1, ?2, ?3, ?4) "
                     "ON CONFLICT DO UPDATE SET collection = ?3, asked_at = ?4",
                     account.user, account.source, account.collection, account.asked_at);
}

bool delete_linked_account(Database& database, std::int64_t user, std::int64_t id) {
    return database.execute("DELETE FROM linked_accounts WHERE user = ? AND id = ?", user, id) == 1;
}

std::vector<LinkedAccount> linked_accounts_of(Database& database, std::int64_t user) {
    return all_rows(database.query(select_linked_accounts("WHERE user = ? ORDER BY id"), user),
                    read_linked_account);
}

std::optional<LinkedAccount> stalest_linked_account(Database& database, std::int64_t before,
                                                    std::int64_t now) {
    const std::string sql =
        select_linked_accounts("WHERE (asked_at <= ? OR asked_at > ?) "
                               "AND (SELECT name FROM users WHERE users.id = user) IS NOT NULL "
                               "ORDER BY asked_at LIMIT 1");
    return first_row(database.query(sql, before, now), read_linked_account);
}

} // namespace tactix::store
