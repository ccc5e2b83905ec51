#pragma once

#include "store/decks.hpp"

// Counts that follow from who can see which puzzle.
namespace tactix::store {

// Those that a guest can be given: not retired, and in the library or a shared collection.
std::int64_t count_public_puzzles(Database& database);

// How many puzzles of the deck its user sees only through this collection.
int count_seen_only_through(Database& database, std::int64_t collection, const Deck& deck);

} // namespace tactix::store
