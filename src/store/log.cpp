#include "store/log.hpp"

#include "store/connection.hpp"

#include <sqlite3.h>

#include <cerrno>

namespace tactix::store {
namespace {

// Before SQLite 3.51.3, a checkpoint that begins as another connection resets the log marks pages
// as copied that are not. An open read rules that out, by SQLite's own locks and so for every
// process. If the read uses the log, the log cannot be reset. If it does not, no checkpoint can
// copy or mark anything. A connection cannot checkpoint while it reads, so this takes a second one.
LogLength checkpoint_beside_a_read(Connection& connection) {
    SQLite::Statement read(connection.twin(), "PRAGMA schema_version");
    read.executeStep();
    LogLength length;
    const int status =
        sqlite3_wal_checkpoint_v2(connection.sqlite().getHandle(), "main",
                                  SQLITE_CHECKPOINT_PASSIVE, &length.pages, &length.copied);
    if (status == SQLITE_BUSY) return {}; // another connection is at it
    connection.sqlite().check(status);
    return length;
}

int after_commit(void* context, sqlite3* /*handle*/, const char* /*schema*/, int pages) {
    auto& connection = *static_cast<Connection*>(context);
    try {
        if (pages >= connection.checkpoint_pages) checkpoint_beside_a_read(connection);
    } catch (const std::exception&) {
        return SQLITE_OK; // The commit stands, and the next one tries again.
    }
    return SQLITE_OK;
}

// Through SQLite's own descriptor, as closing another would drop the process's locks on the file.
void sync_file(Database& database, int which) {
    Connection& connection = database.connection();
    sqlite3_file* file = nullptr;
    sqlite3_file_control(connection.sqlite().getHandle(), "main", which, static_cast<void*>(&file));
    if (file == nullptr || file->pMethods == nullptr) return; // a database in memory
    if (file->pMethods->xSync(file, SQLITE_SYNC_NORMAL) != SQLITE_OK)
        connection.report_io_failure(errno);
}

} // namespace

LogLength checkpoint(Database& database) {
    Connection& connection = database.connection();
    return connection.guarded([&] { return checkpoint_beside_a_read(connection); });
}

void checkpoint_after(Database& database, int pages) {
    Connection& connection = database.connection();
    connection.checkpoint_pages = pages;
    sqlite3_wal_hook(connection.sqlite().getHandle(), after_commit, &connection);
}

void sync_log(Database& database) {
    sync_file(database, SQLITE_FCNTL_JOURNAL_POINTER);
}

void sync_database_file(Database& database) {
    sync_file(database, SQLITE_FCNTL_FILE_POINTER);
}

} // namespace tactix::store
