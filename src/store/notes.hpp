#pragma once

#include "puzzle/notes.hpp"
#include "store/database.hpp"
#include "store/filter.hpp"

// Authors' titles and comments. They belong to the collection that brought them, or to the library.
namespace tactix::store {

// In place of those that the puzzle had there. Empty notes change nothing.
void save_notes(Database& database, PuzzleNumber number, const puzzle::Puzzle& puzzle,
                const puzzle::Notes& notes, std::optional<CollectionId> collection);

// The preferred collection's, or else the viewer's own, the site's, or those that their homework
// keeps. Another member's show outside their collection only on the puzzle that they wrote.
std::optional<puzzle::Notes> notes_of(Database& database, PuzzleNumber number, const Viewer& viewer,
                                      std::optional<CollectionId> preferred = std::nullopt);

// The other puzzles of authors that have this one's position and title there.
std::vector<PuzzleNumber> namesakes_of(Database& database, PuzzleNumber number,
                                       std::optional<CollectionId> collection);

// Takes the puzzle and its notes out of the collection, or out of the library.
void withdraw_puzzle(Database& database, PuzzleNumber number,
                     std::optional<CollectionId> collection);

} // namespace tactix::store
