#include "store/connection.hpp"
#include "store/log.hpp"
#include "store/migrate.hpp"

#include <sqlite3.h>

#include <thread>

// Opening a Database: its settings, and the upgrade of an older file.
namespace tactix::store {
namespace {

// Changing the journal mode does not wait for locks as other statements do, so two programs that
// create the same file at once would fail without the retries.
void use_write_ahead_log(Connection& connection, std::chrono::milliseconds patience) {
    constexpr const char* pragma = "PRAGMA journal_mode = WAL";
    const auto deadline = std::chrono::steady_clock::now() + patience;
    int status = SQLITE_BUSY;
    while ((status = connection.sqlite().tryExec(pragma)) == SQLITE_BUSY &&
           std::chrono::steady_clock::now() < deadline) {
        std::this_thread::sleep_for(std::chrono::milliseconds{10});
    }
    connection.guarded([&] { connection.sqlite().check(status); });
}

} // namespace

Database::Database(const std::filesystem::path& path, const OpenOptions& options)
    : connection_(std::make_unique<Connection>(path, options.create, options.lock_patience)) {
    checkpoint_after(*this, 1000);
    if (options.alone)
        execute_script("PRAGMA locking_mode = EXCLUSIVE; PRAGMA temp_store = MEMORY");
    const int version = checked_schema_version(*this);
    if (options.upgrade && writable()) use_write_ahead_log(*connection_, options.lock_patience);
    // In WAL mode, NORMAL survives a killed process, and a power cut loses only the last commits.
    // Pool, which must lose none, syncs the log itself.
    execute_script("PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON; "
                   "PRAGMA journal_size_limit = 67108864");
    if (options.upgrade && version < schema_version()) migrate(*this);
}

} // namespace tactix::store
