#include "store/database.hpp"

#include "base/error.hpp"
#include "store/connection.hpp"

#include <sqlite3.h>

namespace tactix::store {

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
    throw base::Error(fmt::format("{}: the database is damaged: {}. Restore it from a backup",
                                  path().string(), what),
                      words::Message("error.database_damaged"));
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
