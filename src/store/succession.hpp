#pragma once

#include "puzzle/record.hpp"
#include "store/database.hpp"

namespace tactix::store {

// Whether the puzzle is in the collection, or with none in the library.
bool is_placed(Database& database, PuzzleNumber number, std::optional<CollectionId> collection);

// Stores the record in that puzzle's place there. Cards and decks follow, and so does homework in
// which nobody has tried the puzzle. Attempts, and the homework that has some, keep the earlier
// one.
void supersede(Database& database, PuzzleNumber earlier, const puzzle::Record& record,
               std::optional<CollectionId> collection);

} // namespace tactix::store
