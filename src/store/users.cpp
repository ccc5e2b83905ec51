#include "store/users.hpp"

#include "store/columns.hpp"

namespace tactix::store {
namespace {

std::string select_users(std::string_view rest) {
    return "SELECT id, name, password_hash, admin, created_at, rating, rd, rated_at, attempts, "
           "solved, settings, password_unused FROM users " +
           std::string(rest);
}

User read_user(Columns& columns) {
    User user;
    columns.into(user.id, user.name, user.password_hash, user.admin, user.created_at,
                 user.rating.value, user.rating.rd, user.rated_at, user.attempts, user.solved,
                 user.settings, user.password_unused);
    return user;
}

template <typename Value>
void end_logins(Database& database, const std::string& condition, const Value& value) {
    database.execute(
        "INSERT OR REPLACE INTO ended_logins SELECT token_hash, expires_at FROM logins "
        "JOIN users ON id = user WHERE name IS NOT NULL AND " +
            condition,
        value);
    database.execute("DELETE FROM logins WHERE " + condition, value);
}

} // namespace

User add_guest(Database& database, std::int64_t now) {
    User guest{.created_at = now, .rated_at = now};
    database.execute("INSERT INTO users (created_at, rated_at, rating, rd) VALUES (?1, ?1, ?2, ?3)",
                     now, guest.rating.value, guest.rating.rd);
    guest.id = database.last_insert_id();
    return guest;
}

void save_user(Database& database, const User& user) {
    database.execute(
        "UPDATE users SET password_hash = ?, admin = ?, rating = ?, rd = ?, rated_at = ?, "
        "attempts = ?, solved = ?, settings = ?, password_unused = ? WHERE id = ?",
        user.password_hash, user.admin, user.rating.value, user.rating.rd, user.rated_at,
        user.attempts, user.solved, user.settings, user.password_unused, user.id);
    // Apart, so that the index of names is not rewritten after every attempt.
    database.execute("UPDATE users SET name = ?1 WHERE id = ?2 AND name IS NOT ?1", user.name,
                     user.id);
}

void delete_user(Database& database, std::int64_t id) {
    delete_logins_of(database, id);
    database.execute("DELETE FROM users WHERE id = ?", id);
}

std::optional<User> find_user(Database& database, std::int64_t id) {
    return first_row(database.query(select_users("WHERE id = ?"), id), read_user);
}

std::optional<User> find_user_named(Database& database, std::string_view name) {
    return first_row(database.query(select_users("WHERE name = ?"), name), read_user);
}

std::vector<User> registered_users(Database& database) {
    return all_rows(database.query(select_users("WHERE name IS NOT NULL ORDER BY name")),
                    read_user);
}

std::vector<User> users_by_rating(Database& database, double rd) {
    return all_rows(
        database.query(select_users("WHERE name IS NOT NULL AND rd <= ? ORDER BY rating DESC, id"),
                       rd),
        read_user);
}

void add_login(Database& database, std::string_view token_hash, std::int64_t user,
               std::int64_t expires_at) {
    database.execute(
        "INSERT OR REPLACE INTO logins (token_hash, user, expires_at) VALUES (?, ?, ?)",
        Blob{token_hash}, user, expires_at);
}

std::optional<User> find_logged_in(Database& database, std::string_view token_hash,
                                   std::int64_t now) {
    const std::string sql =
        select_users("JOIN logins ON user = id WHERE token_hash = ? AND expires_at > ?");
    return first_row(database.query(sql, Blob{token_hash}, now), read_user);
}

std::optional<std::int64_t> login_expiry(Database& database, std::string_view token_hash) {
    return database.value<std::int64_t>("SELECT expires_at FROM logins WHERE token_hash = ?",
                                        Blob{token_hash});
}

void delete_login(Database& database, std::string_view token_hash) {
    end_logins(database, "token_hash = ?", Blob{token_hash});
}

void delete_logins_of(Database& database, std::int64_t user) {
    end_logins(database, "user = ?", user);
}

bool login_has_ended(Database& database, std::string_view token_hash) {
    return database.query("SELECT 1 FROM ended_logins WHERE token_hash = ?", Blob{token_hash})
        .next();
}

void delete_expired_logins(Database& database, std::int64_t now) {
    database.execute("DELETE FROM logins WHERE expires_at <= ?", now);
    database.execute("DELETE FROM ended_logins WHERE expires_at <= ?", now);
    database.execute(
        "DELETE FROM users WHERE name IS NULL AND id NOT IN (SELECT user FROM logins)");
}

} // namespace tactix::store
