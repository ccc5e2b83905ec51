#include "store/pool.hpp"

#include "base/error.hpp"
#include "store/connection.hpp"

#include <utility>

namespace tactix::store {
namespace {

// Returns the length of the log, in pages.
int copy_log_to_file(Database& database) {
    Statement result = database.query("PRAGMA wal_checkpoint(PASSIVE)");
    return result.next() ? result.get<int>(1) : 0;
}

} // namespace

Pool::Pool(const std::filesystem::path& path, const OpenOptions& options) : writer_(path, options) {
    if (!writer_.writable()) throw base::Error("{}: {}", path.string(), read_only_cause);
    // The first is only a safety net, for when nobody calls checkpoint(). The second keeps the
    // log's file at its working size, as shrinking it and growing it again holds writers up.
    writer_.execute_script(
        "PRAGMA wal_autocheckpoint = 200000; PRAGMA journal_size_limit = 400000000");
}

Pool::Reader::~Reader() {
    const std::scoped_lock lock(pool.readers_mutex_);
    pool.idle_readers_.push_back(std::move(database));
}

Database Pool::take_reader() {
    if (const std::scoped_lock lock(readers_mutex_); !idle_readers_.empty()) {
        Database reader = std::move(idle_readers_.back());
        idle_readers_.pop_back();
        return reader;
    }
    return Database(path(), {.create = false});
}

// The log starts afresh only if a writer finds all of it copied, which never happens under steady
// writing. So once it is long, chase its end, and hold the writers back for the last few pages.
void Pool::checkpoint() {
    constexpr int long_log_pages = 64'000;
    constexpr int few_pages = 100;
    constexpr int most_passes = 8;
    read([&](Database& database) {
        int pages = copy_log_to_file(database);
        if (pages < long_log_pages) return;
        for (int pass = 0; pass < most_passes; ++pass) {
            const int before = std::exchange(pages, copy_log_to_file(database));
            if (pages - before < few_pages) break;
        }
        const std::scoped_lock lock(writer_mutex_);
        copy_log_to_file(database);
    });
}

} // namespace tactix::store
