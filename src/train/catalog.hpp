#pragma once

#include "store/puzzles.hpp"

// Puzzles as one user may see them. Another's private ones are refused as if they did not exist.
namespace tactix::train {

store::StoredPuzzle visible_puzzle(store::Database& database, std::string_view id,
                                   std::int64_t user);

store::Filter visible_filter(store::Database& database, store::Filter filter, std::int64_t user);

} // namespace tactix::train
