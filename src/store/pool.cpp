#include "store/pool.hpp"

#include "base/error.hpp"
#include "store/connection.hpp"
#include "store/log.hpp"
#include "store/puzzle_index.hpp"

#include <thread>
#include <utility>

namespace tactix::store {
namespace {

constexpr int long_log_pages = 12'000; // 50 MB

Database open_writer(const std::filesystem::path& path, const OpenOptions& options) {
    Database writer(path, options);
    if (!writer.writable()) throw base::Error("{}: {}", path.string(), read_only_cause);
    // Only a safety net, for when Pool::checkpoint is not called or falls behind.
    checkpoint_after(writer, 3 * long_log_pages);
    // The log's file keeps its working size, as a file that grows is slower to sync.
    writer.execute_script("PRAGMA journal_size_limit = 134217728");
    writer.connection().puzzle_index = std::make_shared<PuzzleIndex>();
    return writer;
}

} // namespace

Pool::Pool(const std::filesystem::path& path, const OpenOptions& options)
    : lock_patience_(options.lock_patience), durable_(options.durable),
      writer_(open_writer(path, options)), syncer_(path, options) {}

Pool::Reader::~Reader() {
    constexpr std::size_t most_idle = 48;
    try {
        if (database.in_transaction()) database.execute("COMMIT");
    } catch (const base::Error&) {
        return;
    }
    const std::scoped_lock lock(pool.readers_mutex_);
    if (pool.idle_readers_.size() < most_idle) pool.idle_readers_.push_back(std::move(database));
}

Database Pool::take_reader() {
    if (const std::scoped_lock lock(readers_mutex_); !idle_readers_.empty()) {
        Database reader = std::move(idle_readers_.back());
        idle_readers_.pop_back();
        return reader;
    }
    Database reader(path(), {.create = false});
    reader.connection().puzzle_index = writer_.connection().puzzle_index;
    return reader;
}

Pool::Turn::Turn(Pool& pool, Clock::time_point deadline) : pool_(pool) {
    std::unique_lock lock(pool_.turn_mutex_);
    if (!pool_.turn_over_.wait_until(lock, deadline, [this] { return !pool_.turn_taken_; }))
        throw base::Error(fmt::format("{}: {}", pool_.path().string(), locked_cause),
                          words::Message("error.database_locked"));
    pool_.turn_taken_ = true;
}

Pool::Turn::~Turn() {
    const std::scoped_lock lock(pool_.turn_mutex_);
    pool_.turn_taken_ = false;
    pool_.turn_over_.notify_one();
}

Pool::Write::Write(Pool& pool, std::chrono::milliseconds patience) : pool_(pool) {
    const Clock::time_point deadline = Clock::now() + patience;
    turn_.emplace(pool_, deadline);
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
    pool_.writer_.connection().sqlite().setBusyTimeout(static_cast<int>(left.count()));
    transaction_.emplace(pool_.writer_);
}

// The next writer has its turn while this one waits for the disk.
void Pool::Write::commit() {
    transaction_->commit();
    const std::uint64_t commit = ++pool_.commits_;
    turn_.reset();
    if (pool_.durable_) pool_.await_disk(commit);
}

// One waiter syncs the log, and that serves every commit made before it began.
void Pool::await_disk(std::uint64_t commit) {
    std::unique_lock lock(sync_mutex_);
    sync_over_.wait(lock, [&] { return commits_on_disk_ >= commit || !syncing_; });
    if (commits_on_disk_ >= commit) return;
    syncing_ = true;
    const std::uint64_t group = commits_;
    lock.unlock();
    std::exception_ptr failure;
    try {
        sync_log(syncer_);
    } catch (const base::Error&) {
        failure = std::current_exception();
    }
    lock.lock();
    syncing_ = false;
    if (!failure) commits_on_disk_ = group;
    lock.unlock();
    sync_over_.notify_all();
    if (failure) std::rethrow_exception(failure);
}

// The log starts afresh only if a writer finds all of it copied, which never happens under steady
// writing. So once it is long, chase its end, and hold the writers back for the last few pages.
void Pool::checkpoint() {
    constexpr int few_pages = 100;
    constexpr int most_passes = 6;
    Reader reader(*this);
    Database& database = reader.database;
    LogLength log = store::checkpoint(database);
    // Little and often, as a commit's sync may have to queue behind this one.
    if (copied_pages_.exchange(log.copied) != log.copied) sync_database_file(database);
    if (log.pages < long_log_pages) return;
    for (int pass = 0; pass < most_passes; ++pass) {
        const int before = std::exchange(log, store::checkpoint(database)).pages;
        // Or SQLite would sync all of it in the last pass, while the writers wait.
        sync_database_file(database);
        if (log.pages - before < few_pages) break;
    }
    const Turn turn(*this, Clock::now() + lock_patience_);
    // A read under way keeps the last pages from being copied, and most are over in a moment.
    for (int pass = 0; pass < most_passes; ++pass) {
        log = store::checkpoint(database);
        if (log.copied == log.pages) break;
        std::this_thread::sleep_for(std::chrono::microseconds(300));
    }
}

} // namespace tactix::store
