#include "store/backup.hpp"

#include "base/error.hpp"
#include "store/connection.hpp"
#include "store/migrate.hpp"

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

} // namespace

Database open_to_read(const std::filesystem::path& path) {
    Database database = open_as_stored(path);
    if (checked_schema_version(database) == schema_version()) return database;
    try {
        migrate(database);
        return database;
    } catch (const DiskError&) {
        Database copy(":memory:", {.upgrade = false});
        Connection& original = database.connection();
        original.guarded([&] { original.copy_to(copy.connection().sqlite()); });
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
        database.connection().copy_to_file(target);
    } catch (const std::exception& error) {
        throw base::Error("cannot write {}: {}", target.string(), error.what());
    }
}

} // namespace tactix::store
