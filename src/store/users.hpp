#pragma once

#include "rating/glicko.hpp"
#include "store/database.hpp"

#include <vector>

// Guests, accounts and their logins.
namespace tactix::store {

struct User {
    std::int64_t id = 0;             // 0 for a guest who has stored nothing yet
    std::optional<std::string> name; // none for a guest
    std::string password_hash;
    bool admin = false;
    std::int64_t created_at = 0;
    rating::Rating rating; // as it was at `rated_at`
    std::int64_t rated_at = 0;
    int attempts = 0;
    int solved = 0;
    std::string settings = "{}";  // JSON
    bool password_unused = false; // a coach gave it, and nobody has logged in with it yet
};

User add_guest(Database& database, std::int64_t now);
void save_user(Database& database, const User& user);

// Everything that refers to the user goes too.
void delete_user(Database& database, std::int64_t id);

std::optional<User> find_user(Database& database, std::int64_t id);

// Upper and lower case are the same.
std::optional<User> find_user_named(Database& database, std::string_view name);

// Ordered by name.
std::vector<User> registered_users(Database& database);

// Registered users whose stored RD is at most `rd`, the best first.
std::vector<User> users_by_rating(Database& database, double rd);

void add_login(Database& database, std::string_view token_hash, std::int64_t user,
               std::int64_t expires_at);
std::optional<User> find_logged_in(Database& database, std::string_view token_hash,
                                   std::int64_t now);
std::optional<std::int64_t> login_expiry(Database& database, std::string_view token_hash);

// Whoever still holds a member's deleted login is known by login_has_ended, until it expires.
void delete_login(Database& database, std::string_view token_hash);
void delete_logins_of(Database& database, std::int64_t user);
bool login_has_ended(Database& database, std::string_view token_hash);

// Also deletes the guests who are left without a login, as nobody can reach them again.
void delete_expired_logins(Database& database, std::int64_t now);

} // namespace tactix::store
