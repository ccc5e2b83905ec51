#pragma once

#include "accounts/secrets.hpp"
#include "accounts/users.hpp"

namespace tactix::test {

struct LoggedIn {
    accounts::User user;
    std::string cookie;
};

// Registers without a password, whose hash would take most of a test's time.
inline LoggedIn add_member(Database& database, const std::string& name, std::int64_t now) {
    const std::string token = accounts::new_token();
    const accounts::User user = accounts::add_user(database, {.name = name, .created_at = now});
    accounts::add_login(database, token, user.id, now);
    return {user, "tactix=" + token};
}

} // namespace tactix::test
