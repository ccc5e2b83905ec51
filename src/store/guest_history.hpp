#pragma once

#include "store/database.hpp"

// What a guest has done, and taking it along into an account.
namespace tactix::store {

// Whether there is any attempt, deck or the like to keep.
bool has_history(Database& database, std::int64_t guest);

// Moves all that the guest has to the member, and deletes the guest. The member keeps the
// settings that they have changed themselves, and their own rating unless they have never been
// rated.
//
// A table with a foreign key to `users` needs nothing here: its rows move, but for those that the
// member has too by a unique key.
void merge_guest(Database& database, std::int64_t guest, std::int64_t member);

} // namespace tactix::store
