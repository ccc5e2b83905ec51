#include "store/connection.hpp"

#include "base/error.hpp"
#include "base/interrupt.hpp"
#include "base/partial_file.hpp"

#include <SQLiteCpp/Backup.h>
#include <fmt/core.h>
#include <sqlite3.h>

#include <cerrno>
#include <system_error>

namespace tactix::store {
namespace {

constexpr std::string_view disk_full =
    "the disk is full. Nothing stored so far is lost: free some space and run the command again";

std::string io_failure(int system_error) {
    if (system_error == ENOSPC || system_error == EDQUOT) return std::string(disk_full);
    const std::string cause =
        system_error == 0 ? "" : ": " + std::generic_category().message(system_error);
    return fmt::format("reading or writing the database failed{}. Nothing stored so far is lost: "
                       "check the disk and its free space, and run the command again",
                       cause);
}

std::string cannot_open(const std::filesystem::path& path) {
    std::error_code ignored;
    if (std::filesystem::is_directory(path, ignored))
        return "this is a folder, not a database file";
    if (path.has_parent_path() && !std::filesystem::exists(path.parent_path(), ignored)) {
        return "the folder of this database does not exist";
    }
    return "cannot open the database: it or its folder is read-only or unreadable. Check their "
           "permissions";
}

} // namespace

Connection::Connection(std::filesystem::path path, bool create,
                       std::chrono::milliseconds lock_patience)
    : path_(std::move(path)) {
    // To count its memory, SQLite would take one lock of the whole process at each allocation.
    [[maybe_unused]] static const int configured = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    // SQLite would take an empty name for a temporary file, and lose everything on closing it.
    if (path_.empty())
        throw base::Error("the name of the database is empty: give a file with --db");
    std::error_code unknown;
    if (!create && !std::filesystem::exists(path_, unknown) && !unknown) {
        throw base::Error("{}: no such database. `tactix mine` and `tactix import` make one; "
                          "--db names another",
                          path_.string());
    }
    // SQLite takes a file of one byte for an empty one, and would overwrite it.
    if (std::filesystem::file_size(path_, unknown) == 1) explain({"", SQLITE_NOTADB});
    guarded([&] {
        sqlite_ = std::make_unique<SQLite::Database>(
            path_.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE | SQLite::OPEN_NOMUTEX,
            static_cast<int>(lock_patience.count()));
    });
}

std::unique_ptr<CompiledStatement> Connection::check_out(std::string_view sql) {
    auto cached = cache_.find(sql);
    if (cached == cache_.end()) cached = cache_.emplace(sql, nullptr).first;
    if (cached->second) return std::move(cached->second);
    return guarded([&] {
        return std::make_unique<CompiledStatement>(SQLite::Statement(*sqlite_, cached->first),
                                                   &cached->second);
    });
}

SQLite::Database& Connection::twin() {
    constexpr int patience_ms = 1000;
    if (!twin_) {
        twin_ = std::make_unique<SQLite::Database>(
            sqlite3_db_filename(sqlite_->getHandle(), "main"),
            SQLite::OPEN_READONLY | SQLite::OPEN_NOMUTEX, patience_ms);
    }
    return *twin_;
}

void Connection::copy_to(SQLite::Database& copy) {
    constexpr int pages_per_step = 4096;
    // An open read keeps all the steps to one snapshot.
    SQLite::Statement snapshot(*sqlite_, "PRAGMA schema_version");
    snapshot.executeStep();
    SQLite::Backup backup(copy, *sqlite_);
    int status = SQLITE_OK;
    while ((status = backup.executeStep(pages_per_step)) == SQLITE_OK) {
        if (base::interrupted()) throw base::Error("interrupted");
    }
    if (status != SQLITE_DONE) throw base::Error(std::string(locked_cause));
}

void Connection::copy_to_file(const std::filesystem::path& target) {
    base::PartialFile partial(target, 0600); // private, as befits password hashes
    {
        SQLite::Database copy(partial.path().string(), SQLite::OPEN_READWRITE);
        copy.exec("PRAGMA journal_mode = OFF"); // A kill would leave a journal behind too.
        copy_to(copy);
    }
    partial.publish();
}

void Connection::report_io_failure(int system_error) const {
    throw DiskError(fmt::format("{}: {}", path_.string(), io_failure(system_error)),
                    words::Message(system_error == ENOSPC || system_error == EDQUOT
                                       ? "error.disk_full"
                                       : "error.disk_failed"));
}

void Connection::explain(const SQLite::Exception& failure) const {
    const auto about = [&](std::string_view cause) {
        return fmt::format("{}: {}", path_.string(), cause);
    };
    switch (failure.getErrorCode()) {
    case SQLITE_FULL: throw DiskError(about(disk_full), words::Message("error.disk_full"));
    case SQLITE_IOERR: report_io_failure(sqlite_ ? sqlite3_system_errno(sqlite_->getHandle()) : 0);
    case SQLITE_READONLY:
        throw DiskError(about(read_only_cause), words::Message("error.database_read_only"));
    case SQLITE_CANTOPEN: throw DiskError(about(cannot_open(path_)));
    case SQLITE_BUSY:
    case SQLITE_PROTOCOL:
        throw base::Error(about(locked_cause), words::Message("error.database_locked"));
    case SQLITE_NOTADB:
        throw base::Error(about("this file is not a database. Name another with --db"));
    case SQLITE_CORRUPT:
        throw base::Error(about("the database is damaged. Restore it from a backup"),
                          words::Message("error.database_damaged"));
    default: throw base::Error(about(failure.what()));
    }
}

} // namespace tactix::store
