#pragma once

#include "store/database.hpp"

// The puzzles, by id, whose solutions a user has been given outside an attempt.
namespace tactix::store {

void add_disclosure(Database& database, std::int64_t user, std::string_view puzzle_id);
bool is_disclosed(Database& database, std::int64_t user, std::string_view puzzle_id);

} // namespace tactix::store
