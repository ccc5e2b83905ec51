#include "store/backup.hpp"

#include "base/error.hpp"
#include "store/connection.hpp"

#include <SQLiteCpp/Backup.h>
#include <sqlite3.h>
#include <unistd.h>

namespace tactix::store {
namespace {

void copy_pages(Database& database, const std::filesystem::path& target) {
    SQLite::Database copy(target.string(), SQLite::OPEN_READWRITE);
    // All pages in one step, and so from one snapshot.
    if (SQLite::Backup(copy, database.connection().sqlite()).executeStep() != SQLITE_DONE) {
        throw base::Error("the database is locked by another program");
    }
}

} // namespace

void back_up(Database& database, const std::filesystem::path& target) {
    std::error_code ignored;
    if (std::filesystem::exists(target, ignored)) {
        throw base::Error("{} exists already; name a new file for the backup", target.string());
    }
    // mkstemp makes the file private, as befits password hashes.
    std::string partial = target.string() + ".partial-XXXXXX";
    const int file = mkstemp(partial.data());
    if (file < 0)
        throw base::Error("cannot write {}: {}", target.string(), base::system_message(errno));
    close(file);
    try {
        copy_pages(database, partial);
        std::filesystem::rename(partial, target);
    } catch (const std::exception& error) {
        std::filesystem::remove(partial, ignored);
        throw base::Error("cannot write {}: {}", target.string(), error.what());
    }
}

} // namespace tactix::store
