#pragma once

#include "store/collections.hpp"
#include "store/context.hpp"
#include "store/puzzles.hpp"

// "May this user see or change this?" Each function gives the thing, or throws a Refusal. What a
// user may not see is refused as if it did not exist, and what they see but may not change is
// forbidden. Queries over many puzzles ask the same through the conditions of store/filter.hpp.
namespace tactix::accounts {

// By its id, or by a link that ends in that.
store::StoredPuzzle visible_puzzle(Database& database, std::string_view id, UserId user);

// A filter as a request gave it, made ready to draw puzzles for the user.
store::Filter visible_filter(Database& database, store::Filter filter, UserId user);

store::Collection visible_collection(Database& database, CollectionId id, UserId user);
store::Collection own_collection(Database& database, CollectionId id, UserId user);

} // namespace tactix::accounts
