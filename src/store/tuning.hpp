#pragma once

#include "store/database.hpp"

namespace tactix::store {

// For thousands of games a second. Their digests and ids are random, so each commit rewrites pages
// all over the indexes: with SQLite's defaults, every one would also wait for the disk to sync.
inline void tune_for_many_games(Database& database) {
    database.execute_script("PRAGMA wal_autocheckpoint = 15000; PRAGMA cache_size = -16000");
}

} // namespace tactix::store
