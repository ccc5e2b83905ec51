#include "accounts/users.hpp"

#include "accounts/secrets.hpp"
#include "base/login_names.hpp"

namespace tactix::accounts {
namespace {

template <typename Value>
void end_logins(Database& database, const std::string& condition, const Value& value) {
    database.execute("INSERT OR REPLACE INTO ended_logins SELECT token_hash, expires_at FROM logins"
                     " JOIN users ON id = user WHERE name IS NOT NULL AND " +
                         condition,
                     value);
    database.execute("DELETE FROM logins WHERE " + condition, value);
}

void index_name(Database& database, const User& user) {
    if (!user.name) return;
    const std::string folded = base::case_folded(*user.name);
    database.execute("UPDATE users SET (folded_name, name_skeleton, folded_skeleton) = (?1, ?2, ?3)"
                     " WHERE id = ?4 AND folded_name IS NOT ?1",
                     folded, base::skeleton_of(*user.name), base::skeleton_of(folded), user.id);
}

} // namespace

User add_user(Database& database, User user) {
    user.id = database.insert<UserId>("users", user);
    index_name(database, user);
    return user;
}

void save_user(Database& database, const User& user) {
    database.update("users", user.id, user);
    index_name(database, user);
}

void count_attempts(Database& database, UserId user, int attempts, int solved) {
    database.execute("UPDATE users SET attempts = attempts + ?, solved = solved + ? WHERE id = ?",
                     attempts, solved, user);
}

void delete_user(Database& database, UserId id) {
    delete_logins_of(database, id);
    database.execute("DELETE FROM users WHERE id = ?", id);
}

std::optional<User> find_user(Database& database, UserId id) {
    return database.first<User>("SELECT * FROM users WHERE id = ?", id);
}

User current_user(Database& database, UserId id) {
    auto user = find_user(database, id);
    if (!user) throw Refusal(Fault::not_logged_in, "error.account_deleted");
    return *std::move(user);
}

std::optional<User> find_user_named(Database& database, std::string_view name) {
    return database.first<User>("SELECT * FROM users WHERE folded_name = ?",
                                base::case_folded(name));
}

std::optional<User> find_user_as_typed(Database& database, std::string_view name) {
    if (auto named = find_user_named(database, name)) return named;
    const auto alike = database.all<User>("SELECT * FROM users WHERE folded_skeleton = ?",
                                          base::skeleton_of(base::case_folded(name)));
    return alike.size() == 1 ? std::optional(alike.front()) : std::nullopt;
}

bool name_looks_taken(Database& database, std::string_view name) {
    return find_user_named(database, name) ||
           database.any("users WHERE name_skeleton = ? OR folded_skeleton = ?",
                        base::skeleton_of(name), base::skeleton_of(base::case_folded(name)));
}

std::vector<User> registered_users(Database& database) {
    return database.all<User>("SELECT * FROM users WHERE name IS NOT NULL ORDER BY name");
}

void add_login(Database& database, std::string_view token, UserId user, std::int64_t now) {
    database.execute("REPLACE INTO logins (token_hash, user, expires_at) VALUES (?, ?, ?)",
                     store::Blob{hash_token(token)}, user, now + login_lifetime_ms);
}

std::optional<User> find_logged_in(Database& database, std::string_view token, std::int64_t now) {
    return database.first<User>("SELECT users.* FROM logins JOIN users ON id = user WHERE "
                                "token_hash = ? AND expires_at > ?",
                                store::Blob{hash_token(token)}, now);
}

std::optional<std::int64_t> login_expiry(Database& database, std::string_view token) {
    return database.value<std::int64_t>("SELECT expires_at FROM logins WHERE token_hash = ?",
                                        store::Blob{hash_token(token)});
}

void delete_login(Database& database, std::string_view token) {
    end_logins(database, "token_hash = ?", store::Blob{hash_token(token)});
}

void delete_logins_of(Database& database, UserId user) {
    end_logins(database, "user = ?", user);
}

bool login_has_ended(Database& database, std::string_view token) {
    return database.any("ended_logins WHERE token_hash = ?", store::Blob{hash_token(token)});
}

std::string issue_login_card(Database& database, LoginCard card) {
    std::string key = new_token();
    database.execute("REPLACE INTO login_cards (key_hash, class, user) VALUES (?, ?, ?)",
                     store::Blob{hash_token(key)}, card.class_, card.user);
    return key;
}

std::optional<LoginCard> find_login_card(Database& database, std::string_view key) {
    return database.first<LoginCard>("SELECT * FROM login_cards WHERE key_hash = ?",
                                     store::Blob{hash_token(key)});
}

void end_login_card(Database& database, UserId user) {
    database.execute("DELETE FROM login_cards WHERE user = ?", user);
}

void delete_expired_logins(const Context& context) {
    const std::int64_t now = context.clock();
    context.pool.write([&](Database& database) {
        database.execute("DELETE FROM logins WHERE expires_at <= ?", now);
        database.execute("DELETE FROM ended_logins WHERE expires_at <= ?", now);
        database.execute(
            "DELETE FROM users WHERE name IS NULL AND id NOT IN (SELECT user FROM logins)");
    });
}

} // namespace tactix::accounts
