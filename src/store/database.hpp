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

// For Database::insert, beside a struct that leaves out whose row it is.
struct OfUser {
    UserId user{};
};
BOOST_DESCRIBE_STRUCT(OfUser, (), (user))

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

    // These two read rows as Statement::row does.
    template <typename Row, typename... Values>
    [[nodiscard]] std::optional<Row> first(std::string_view sql, const Values&... values) {
        return query(sql, values...).template first<Row>();
    }

    template <typename Row, typename... Values>
    [[nodiscard]] std::vector<Row> all(std::string_view sql, const Values&... values) {
        return query(sql, values...).template all<Row>();
    }

    // `rows` is what would follow "SELECT * FROM".
    template <typename... Values>
    [[nodiscard]] bool any(std::string_view rows, const Values&... values) {
        return query("SELECT 1 FROM " + std::string(rows), values...).next();
    }

    template <typename... Values>
    [[nodiscard]] int count(std::string_view rows, const Values&... values) {
        return *value<int>("SELECT count(*) FROM " + std::string(rows), values...);
    }

    // Adds a row with the fields of the described structs, and returns its id. An `id` of 0 is
    // left to the table.
    template <typename Id = std::int64_t, typename... Parts>
    Id insert(std::string_view table, const Parts&... parts) {
        static const std::string columns = columns_sql(true, " VALUES ", parts...);
        Statement statement(*connection_, fmt::format("INSERT INTO {} {}", table, columns));
        bind_columns(statement, true, parts...);
        statement.run();
        return Id{last_insert_id()};
    }

    // Stores the fields of the described structs in the row that has this id.
    template <IsId Id, typename... Parts>
    void update(std::string_view table, Id id, const Parts&... parts) {
        static const std::string columns = columns_sql(false, " = ", parts...);
        Statement statement(*connection_,
                            fmt::format("UPDATE {} SET {} WHERE id = ?", table, columns));
        statement.bind(bind_columns(statement, false, parts...) + 1, id).run();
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
    // "(a, b) VALUES (?, ?)".
    template <typename... Parts>
    static std::string columns_sql(bool with_id, std::string_view between, const Parts&... parts) {
        std::vector<std::string_view> names;
        const auto add = [&](std::string_view name, const auto&) {
            if (with_id || name != "id") names.push_back(name);
        };
        (for_each_column(parts, add), ...);
        return fmt::format("({}){}({})", fmt::join(names, ", "), between,
                           fmt::join(std::vector(names.size(), '?'), ", "));
    }

    // Returns how many it has bound.
    template <typename... Parts>
    static int bind_columns(Statement& statement, bool with_id, const Parts&... parts) {
        int bound = 0;
        const auto bind = [&]<typename Value>(std::string_view name, const Value& value) {
            if (name == "id" && !with_id) return;
            ++bound;
            if constexpr (IsId<Value>) {
                if (name == "id" && value == Value{}) return; // It stays NULL.
            }
            statement.bind(bound, value);
        };
        (for_each_column(parts, bind), ...);
        return bound;
    }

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
