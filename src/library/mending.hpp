#pragma once

#include "exercises/mending.hpp"
#include "store/context.hpp"
#include "store/puzzles.hpp"

// Putting right the puzzles of a collection, or of the library, that an import misread.
namespace tactix::library {

struct Mending {
    PuzzleNumber number{};
    std::optional<CollectionId> collection; // none for the library
    puzzle::Record stored;
    // What is to take its place, if anything; or why it could not be read again.
    tl::expected<std::optional<exercises::Reading>, words::Message> outcome;

    // Its title, or else its id.
    [[nodiscard]] words::Message name() const;
    [[nodiscard]] bool changes() const { return outcome && *outcome; }

    // Fills in the outcome. Only uci::SearchCancelled is let through.
    void work_out(bool turn_round, uci::Engine* engine);
};

Mending mending_of(Database& database, store::StoredPuzzle stored,
                   std::optional<CollectionId> collection);

// Of every puzzle there that an import may have misread.
std::vector<Mending> mendings_in(Database& database, std::optional<CollectionId> collection);

// Stores an outcome that changes the puzzle, unless that has left its place meanwhile. Says whether
// it did, and leaves the outcome's record with the id that it is stored under.
bool store_mending(Database& database, Mending& mending);

} // namespace tactix::library
