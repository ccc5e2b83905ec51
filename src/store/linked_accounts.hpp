#pragma once

#include "store/database.hpp"

#include <vector>

// Accounts on chess sites that are fetched again and again.
namespace tactix::store {

struct LinkedAccount {
    std::int64_t id = 0;
    std::int64_t user = 0;
    std::string source; // "lichess:name"
    std::int64_t collection = 0;
    std::int64_t asked_at = 0;
};

// A user has one link to a source: a second takes the first's place.
void save_linked_account(Database& database, const LinkedAccount& account);
bool delete_linked_account(Database& database, std::int64_t user, std::int64_t id);
std::vector<LinkedAccount> linked_accounts_of(Database& database, std::int64_t user);

// Of members' accounts, the one last asked for longest before `before`. A time after `now` came
// from a clock that had jumped ahead, and counts as long ago.
std::optional<LinkedAccount> stalest_linked_account(Database& database, std::int64_t before,
                                                    std::int64_t now);

} // namespace tactix::store
