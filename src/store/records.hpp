#pragma once

#include "puzzle/record.hpp"
#include "store/puzzles.hpp"

#include <limits>

// Puzzles together with their origins, for export and import.
namespace tactix::store {

struct Selection {
    Filter filter;
    std::optional<int> limit;
    // Shuffles which puzzles the limit keeps. Without it, those with the smallest ids.
    std::optional<std::uint64_t> seed;
    // The shuffle gives the more interesting better odds.
    bool prefers_interesting = false;
    int most_sources = std::numeric_limits<int>::max();
};

// In the order of their ids, from one snapshot of the file.
void for_each_record(Database& database, const Selection& selection,
                     const std::function<void(puzzle::Record)>& visit);

puzzle::Record load_record(Database& database, StoredPuzzle stored, const Viewer& viewer,
                           int most_sources, std::optional<CollectionId> collection = std::nullopt);

// In the order in which they were put there.
std::vector<PuzzleNumber> puzzles_of_collection(Database& database, CollectionId collection);

struct ImportTally {
    std::size_t added = 0;
    // Authors' puzzles that made way for one of the same position and title.
    std::size_t replaced = 0;
    // Records whose position is stored with another main line, which stays.
    std::size_t differing = 0;
    // Under which each record is stored.
    std::vector<std::string> ids;
};

// In one transaction, into the collection or else the library. A known position keeps its solution
// and rating, and gains the source games; a record with notes becomes an author's puzzle instead.
ImportTally import_and_tally(Database& database, std::span<const puzzle::Record> records,
                             std::optional<CollectionId> collection);

// The same for one record, which replaces no other. Returns its number.
PuzzleNumber import_one(Database& database, const puzzle::Record& record,
                        std::optional<CollectionId> collection);

// Whether any puzzle was imported with this theme, which Tactix does not define.
bool has_other_theme(Database& database, std::string_view name);

} // namespace tactix::store
