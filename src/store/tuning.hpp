#pragma once

#include "store/log.hpp"

namespace tactix::store {

// For thousands of games a second. Their digests and ids are random, so each commit rewrites pages
// all over the indexes: with SQLite's defaults, every one would also wait for the disk to sync.
inline void tune_for_many_games(Database& database) {
    checkpoint_after(database, 15'000);
    database.execute_script("PRAGMA cache_size = -16000");
}

} // namespace tactix::store
