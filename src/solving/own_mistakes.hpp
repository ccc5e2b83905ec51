#pragma once

#include "solving/cards.hpp"

// The deck of the positions in which a user went wrong. It is read from their collections.
namespace tactix::solving {

struct OwnMistake : DeckEntry {
    bool mastered = false;
};

// Those with a concrete reason come first, and then the costliest and latest. Of the others only
// blunders are taken, and any that the user has begun to learn.
std::vector<OwnMistake> own_mistakes(Database& database, UserId user);

// Those that were first reviewed within the training day.
int count_mistakes_begun_today(Database& database, UserId user, std::int64_t now);

bool is_own_mistake(Database& database, UserId user, PuzzleNumber puzzle);
// Those that no other collection of the user's has.
int count_mistakes_only_in(Database& database, UserId user, CollectionId collection);

} // namespace tactix::solving
