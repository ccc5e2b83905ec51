#include "store/backup.hpp"

#include "base/error.hpp"
#include "base/interrupt.hpp"
#include "base/partial_file.hpp"
#include "store/connection.hpp"
#include "store/migrate.hpp"

#include <SQLiteCpp/Backup.h>
#include <sqlite3.h>

namespace tactix::store {
namespace {

// Sharing a database takes a small file beside it. With no room for that, it is opened alone.
Database open_as_stored(const std::filesystem::path& path) {
    try {
        return Database(path, {.create = false, .upgrade = false});
    } catch (const DiskError&) {
        return Database(path, {.create = false, .upgrade = false, .alone = true});
    }
}

void copy_pages(Database& database, SQLite::Database& copy) {
    constexpr int pages_per_step = 4096;
    // An open read keeps all the steps to one snapshot.
    Statement snapshot = database.query("PRAGMA schema_version");
    snapshot.next();
    SQLite::Backup backup(copy, database.connection().sqlite());
    int status = SQLITE_OK;
    while ((status = backup.executeStep(pages_per_step)) == SQLITE_OK) {
        if (base::interrupted()) throw base::Error("interrupted");
    }
    if (status != SQLITE_DONE) throw base::Error(std::string(locked_cause));
}

} // namespace

Database open_to_read(const std::filesystem::path& path) {
    Database database = open_as_stored(path);
    if (checked_schema_version(database) == schema_version()) return database;
    try {
        migrate(database);
        return database;
    } catch (const DiskError&) {
        Database copy(":memory:", {.upgrade = false});
        database.connection().guarded([&] { copy_pages(database, copy.connection().sqlite()); });
        migrate(copy);
        return copy;
    }
}

void back_up(const std::filesystem::path& source, const std::filesystem::path& target) {
    Database database = open_as_stored(source);
    std::error_code ignored;
    if (std::filesystem::exists(target, ignored)) {
        throw base::Error("{} exists already; name a new file for the backup", target.string());
    }
    try {
        base::PartialFile partial(target, 0600); // private, as befits password hashes
        {
            SQLite::Database copy(partial.path().string(), SQLite::OPEN_READWRITE);
            copy.exec("PRAGMA journal_mode = OFF"); // A kill would leave a journal behind too.
            copy_pages(database, copy);
        }
        partial.publish();
    } catch (const std::exception& error) {
        throw base::Error("cannot write {}: {}", target.string(), error.what());
    }
}

} // namespace tactix::store
