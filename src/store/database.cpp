#include "store/database.hpp"

#include "base/error.hpp"
#include "store/connection.hpp"
#include "store/log.hpp"
#include "store/migrate.hpp"

#include <sqlite3.h>

#include <thread>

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
    : connection_(std::make_unique<Connection>(path, options)) {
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

Database::Database(Database&&) noexcept = default;
Database& Database::operator=(Database&&) noexcept = default;
Database::~Database() = default;

const std::filesystem::path& Database::path() const {
    return connection_->path();
}

void Database::execute_script(const std::string& sql) {
    connection_->guarded([&] { connection_->sqlite().exec(sql); });
}

std::int64_t Database::last_insert_id() const {
    return connection_->sqlite().getLastInsertRowid();
}

bool Database::writable() const {
    return sqlite3_db_readonly(connection_->sqlite().getHandle(), "main") == 0;
}

bool Database::in_transaction() const {
    return sqlite3_get_autocommit(connection_->sqlite().getHandle()) == 0;
}

void Database::report_damage(std::string_view what) const {
    throw base::Error("{}: the database is damaged: {}. Restore it from a backup", path().string(),
                      what);
}

Transaction::Transaction(Database& database)
    : database_(database), nested_(database.in_transaction()) {
    database_.execute(nested_ ? "SAVEPOINT nested" : "BEGIN IMMEDIATE");
}

Transaction::~Transaction() {
    if (committed_) return;
    // This fails only where SQLite has rolled back by itself, as it does on a full disk.
    database_.connection().sqlite().tryExec(nested_ ? "ROLLBACK TO nested; RELEASE nested"
                                                    : "ROLLBACK");
}

void Transaction::commit() {
    database_.execute(nested_ ? "RELEASE nested" : "COMMIT");
    committed_ = true;
}

} // namespace tactix::store
