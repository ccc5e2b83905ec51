#pragma once

#include "base/error.hpp"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>

#include <chrono>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

// Private to this folder: the one place where SQLiteCpp shows.
namespace tactix::store {

inline constexpr std::string_view read_only_cause =
    "the database is read-only. Check the permissions of the file and of its folder";

inline constexpr std::string_view locked_cause =
    "the database is locked by another program. Close that program and try again";

// The disk is full, read-only or failing.
class DiskError : public base::Error {
public:
    using Error::Error;
};

class PuzzleIndex;

struct CompiledStatement {
    SQLite::Statement statement;
    std::unique_ptr<CompiledStatement>* cache_slot;
    std::unordered_map<const char*, std::optional<int>> columns; // by the name of a field
};

class Connection {
public:
    Connection(std::filesystem::path path, bool create, std::chrono::milliseconds lock_patience);

    SQLite::Database& sqlite() { return *sqlite_; }
    const std::filesystem::path& path() const { return path_; }

    // A second connection to the same file, opened when it is first needed.
    SQLite::Database& twin();

    // Takes a statement out of the cache, or compiles it: the same SQL may be running already.
    std::unique_ptr<CompiledStatement> check_out(std::string_view sql);

    // Runs `call`, and turns what SQLite throws into an error that a user can act on.
    template <typename Call>
    decltype(auto) guarded(const Call& call) const {
        try {
            return call();
        } catch (const SQLite::Exception& failure) {
            explain(failure);
        }
    }

    // These copy the database as it is at one moment, and heed base::interrupted(). The file
    // appears, or takes an older one's place, only once it is whole.
    void copy_to(SQLite::Database& copy);
    void copy_to_file(const std::filesystem::path& target);

    [[noreturn]] void report_io_failure(int system_error) const;

    int checkpoint_pages = 0;                  // see checkpoint_after
    std::shared_ptr<PuzzleIndex> puzzle_index; // see PuzzleIndex::of

private:
    [[noreturn]] void explain(const SQLite::Exception& failure) const;

    std::filesystem::path path_;
    std::unique_ptr<SQLite::Database> sqlite_;
    std::unique_ptr<SQLite::Database> twin_;
    std::map<std::string, std::unique_ptr<CompiledStatement>, std::less<>> cache_;
};

} // namespace tactix::store
