#pragma once

#include "accounts/accounts.hpp"

// What a guest has done, and taking it along into an account.
namespace tactix::personal {

// Whether there is any attempt, deck or the like to keep.
bool has_history(Database& database, UserId guest);

struct Login : accounts::Credentials {
    bool keep_history = false;
};
BOOST_DESCRIBE_STRUCT(Login, (accounts::Credentials), (keep_history))

// With `keep_history`, all that the guest has moves to the member. The member keeps the settings
// that they have changed themselves, and each rating that they have.
//
// A table with a foreign key to `users` needs nothing here: its rows move, but for those that the
// member has too by a unique key.
void log_in(accounts::Accounts& accounts, accounts::Visitor& visitor, const Login& login);

struct CardLogin {
    std::string key;
    bool keep_history = false;
};
BOOST_DESCRIBE_STRUCT(CardLogin, (), (key, keep_history))

// A card works only while its class could reset the password.
void log_in(accounts::Accounts& accounts, accounts::Visitor& visitor, const CardLogin& login);

} // namespace tactix::personal
