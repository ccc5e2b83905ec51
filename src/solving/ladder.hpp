#pragma once

#include "store/database.hpp"
#include "store/filter.hpp"

namespace tactix::solving {

// Fewer puzzles than this make a short run, and are too few to keep to one colour.
inline constexpr int short_run = 60;

// Up to `length` puzzles that match, from the easiest to the hardest in even steps, but for
// the first few, which are shuffled. With `one_colour`, the same side solves them all if there are
// enough such.
std::vector<PuzzleNumber> draw_ladder(store::Database& database, const store::Filter& filter,
                                      int length, bool one_colour, std::uint64_t seed);

} // namespace tactix::solving
