#pragma once

#include "store/statement.hpp"

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

namespace tactix::store {

struct OpenOptions {
    bool create = true; // If false, a missing file is an error.
    std::chrono::milliseconds lock_patience = std::chrono::seconds{10};
    bool upgrade = true; // If false, an older file stays in its format.
    bool alone = false;  // Locks all others out, and so needs no room on the disk to read.
    bool durable = true; // If false, as for a simulation, a Pool does not wait for the disk.
};

// One connection to a Tactix file, migrated to the current schema. It belongs to one thread at a
// time; open one per thread. Any number of connections and processes may share a file: readers
// never wait, and writers take turns. ":memory:" opens a private, empty database.
// Every failure is a base::Error that names the file and the cause.
class Database {
public:
    explicit Database(const std::filesystem::path& path, const OpenOptions& options = {});
    Database(Database&&) noexcept;
    Database& operator=(Database&&) noexcept;
    ~Database();

    const std::filesystem::path& path() const;

    // Binds `values` to the parameters ?1, ?2... Compiled statements are cached by their text.
    template <typename... Values>
    [[nodiscard]] Statement query(std::string_view sql, const Values&... values) {
        Statement statement(*connection_, sql);
        [[maybe_unused]] int index = 0;
        (statement.bind(++index, values), ...);
        return statement;
    }

    // Runs a statement to its end, and returns the number of rows that it changed.
    template <typename... Values>
    int execute(std::string_view sql, const Values&... values) {
        return query(sql, values...).run();
    }

    // The first column of the first row, unless there is no row or it is NULL.
    template <typename T, typename... Values>
    [[nodiscard]] std::optional<T> value(std::string_view sql, const Values&... values) {
        Statement row = query(sql, values...);
        return row.next() ? row.get<std::optional<T>>(0) : std::nullopt;
    }

    // Runs several statements that have no parameters.
    void execute_script(const std::string& sql);

    std::int64_t last_insert_id() const;

    // False when the file, or its folder, is read-only.
    bool writable() const;
    bool in_transaction() const;

    // Throws the error for stored data that makes no sense.
    [[noreturn]] void report_damage(std::string_view what) const;

    // SQLiteCpp itself, for the files of this folder that include "store/connection.hpp".
    Connection& connection() { return *connection_; }

private:
    std::unique_ptr<Connection> connection_;
};

// Takes the write lock at once, and rolls back unless committed. Inside another transaction it is
// a savepoint, so a function may open one without knowing its caller.
class Transaction {
public:
    explicit Transaction(Database& database);
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    ~Transaction();

    void commit();

private:
    Database& database_;
    bool nested_;
    bool committed_ = false;
};

} // namespace tactix::store
