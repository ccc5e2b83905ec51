#pragma once

#include "store/database.hpp"
#include "store/filter.hpp"

// Choosing a puzzle to train on. It is given by its number.
namespace tactix::store {

// A puzzle that matches the filter and that its viewer has never met, as near the rating as there
// is one. `seed` picks among equals, with better odds for the more interesting. Attempts with an id
// below `since` are forgotten, but for an open one that is rated or in a run.
std::optional<PuzzleNumber> unmet_puzzle_near(Database& database, const Filter& filter,
                                              double rating, std::uint64_t seed,
                                              AttemptId since = {});
// Up to so many such puzzles, the easiest first.
std::vector<PuzzleNumber> unmet_puzzles_near(Database& database, const Filter& filter,
                                             double rating, std::uint64_t seed, int count,
                                             AttemptId since = {});

// Those at which the user has ended an attempt, from that one on.
std::vector<PuzzleNumber> puzzles_met(Database& database, std::optional<UserId> user,
                                      AttemptId since = {});

bool matches(Database& database, PuzzleNumber puzzle, const Filter& filter);
bool any_puzzle_matches(Database& database, const Filter& filter);

// The filter's lowest and highest rating, narrowed to about where the site has puzzles.
std::pair<double, double> rating_range(Database& database, const Filter& filter);

} // namespace tactix::store
