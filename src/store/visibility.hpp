#pragma once

#include "store/decks.hpp"

// Counts that follow from who can see which puzzle.
namespace tactix::store {

// Those that a guest can be given without opening a member's collection.
std::int64_t count_public_puzzles(Database& database);

// How many puzzles of the deck its user sees only through this collection.
int count_seen_only_through(Database& database, std::int64_t collection, const Deck& deck);

// Puzzles that would drop out of decks, and from how many users'.
struct DeckLosses {
    int users = 0;
    int puzzles = 0;
};

// If the collection were deleted, for everybody but its owner.
DeckLosses others_deck_losses(Database& database, std::int64_t collection);
// If the class were deleted.
DeckLosses members_deck_losses(Database& database, std::int64_t class_id);

} // namespace tactix::store
