#pragma once

#include "store/context.hpp"

// Guests, members and their logins, as they are stored.
namespace tactix::accounts {

struct User {
    UserId id{};                     // 0 for a guest who has stored nothing yet
    std::optional<std::string> name; // none for a guest
    std::string password_hash;
    bool password_unused = false; // a coach gave it, and nobody has logged in with it yet
    bool admin = false;
    std::int64_t created_at = 0;
    int attempts = 0;
    int solved = 0;
    std::string settings = "{}"; // see settings.hpp

    [[nodiscard]] bool is_stored() const { return id != UserId{}; }
};
BOOST_DESCRIBE_STRUCT(User, (),
                      (id, name, password_hash, password_unused, admin, created_at, attempts,
                       solved, settings))

// Returns the user with their new id.
User add_user(Database& database, User user);
void save_user(Database& database, const User& user);
void count_attempts(Database& database, UserId user, int attempts, int solved);

// Everything that refers to the user goes too.
void delete_user(Database& database, UserId id);

std::optional<User> find_user(Database& database, UserId id);
// Refuses a user who has been deleted since the request began.
User current_user(Database& database, UserId id);
// Upper and lower case are the same.
std::optional<User> find_user_named(Database& database, std::string_view name);
// Or else the one user whose name looks the same: nobody can see which alphabet a letter is from.
std::optional<User> find_user_as_typed(Database& database, std::string_view name);
// Whether somebody has the name, or one that could be taken for it.
bool name_looks_taken(Database& database, std::string_view name);
// Ordered by name.
std::vector<User> registered_users(Database& database);

inline constexpr std::int64_t login_lifetime_ms = 365 * day_ms;

// A login is known by its token, of which only the hash is stored. Adding it again extends it.
void add_login(Database& database, std::string_view token, UserId user, std::int64_t now);
std::optional<User> find_logged_in(Database& database, std::string_view token, std::int64_t now);
std::optional<std::int64_t> login_expiry(Database& database, std::string_view token);

// Whoever still holds a member's deleted login is known by login_has_ended, until it expires.
void delete_login(Database& database, std::string_view token);
void delete_logins_of(Database& database, UserId user);
bool login_has_ended(Database& database, std::string_view token);

// What a class gives a pupil in place of typing a password. Only its key's hash is stored.
struct LoginCard {
    ClassId class_{};
    UserId user{};
};
BOOST_DESCRIBE_STRUCT(LoginCard, (), (class_, user))

// Returns its key. It replaces the user's earlier card.
std::string issue_login_card(Database& database, LoginCard card);
std::optional<LoginCard> find_login_card(Database& database, std::string_view key);
void end_login_card(Database& database, UserId user);

// Also deletes the guests who are left without a login, as nobody can reach them again.
void delete_expired_logins(const Context& context);

} // namespace tactix::accounts
