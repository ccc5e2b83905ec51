#pragma once

#include "store/database.hpp"

// A round is one pass through a set of Practice puzzles. The set is named by its attempts' scope.
namespace tactix::store {

// The attempt with which the round under way began.
std::optional<std::int64_t> round_start(Database& database, std::int64_t user,
                                        std::string_view scope);

// Does nothing if a round is under way. Only a user's latest rounds are kept.
void begin_round(Database& database, std::int64_t user, std::string_view scope,
                 std::int64_t attempt);
void end_round(Database& database, std::int64_t user, std::string_view scope);

} // namespace tactix::store
