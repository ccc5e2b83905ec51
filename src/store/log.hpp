#pragma once

#include "store/database.hpp"

// The write-ahead log. docs/storage.md says why every checkpoint must go through this file.
namespace tactix::store {

struct LogLength {
    int pages = 0;
    int copied = 0; // of those, into the database file
};

// Copies what it can of the log into the database file, and holds nobody up.
LogLength checkpoint(Database& database);

// From now on, a commit on this connection that leaves so many pages in the log checkpoints it.
// This replaces SQLite's own automatic checkpoints: never use PRAGMA wal_autocheckpoint.
void checkpoint_after(Database& database, int pages);

// Each returns when the disk has all that any connection has written to that file.
void sync_log(Database& database);
void sync_database_file(Database& database);

} // namespace tactix::store
