#pragma once

#include <concepts>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

namespace tactix::store {

class Connection;
struct CompiledStatement;

// Binds bytes as a BLOB, where a bare string would be TEXT.
struct Blob {
    std::string_view bytes;
};

// A running SQL statement, made by Database::query. Keep it short-lived: it holds a snapshot of
// the file until it ends or is destroyed.
//
//     auto rows = database.query("SELECT id, rating FROM puzzles WHERE length = ?", 3);
//     while (rows.next()) use(rows.get<std::string>(0), rows.get<double>(1));
class Statement {
public:
    Statement(Connection& connection, std::string_view sql);
    Statement(Statement&&) noexcept;
    Statement& operator=(Statement&&) = delete;
    ~Statement();

    // Copies a number, enum, string, Blob or optional of those into a parameter, counted from 1.
    template <typename T>
    Statement& bind(int index, const T& value) {
        if constexpr (std::same_as<T, std::nullopt_t>) {
            bind_null(index);
        } else if constexpr (requires { value.has_value(); }) {
            value.has_value() ? bind(index, *value) : bind(index, std::nullopt);
        } else if constexpr (std::integral<T> || std::is_enum_v<T>) {
            bind_integer(index, static_cast<std::int64_t>(value));
        } else if constexpr (std::floating_point<T>) {
            bind_real(index, value);
        } else if constexpr (std::same_as<T, Blob>) {
            bind_blob(index, value.bytes);
        } else {
            bind_text(index, value);
        }
        return *this;
    }

    // The same by name, as in bind(":rating", 1500). Don't mix named and numbered parameters.
    template <typename T>
    Statement& bind(const char* name, const T& value) {
        return bind(index_of(name), value);
    }

    // Moves to the next row, and says whether there is one.
    bool next();

    // Runs to the end, and returns the number of rows changed.
    int run();

    // A column of the current row, counted from 0, as a number, enum, string (of TEXT or a BLOB)
    // or optional of those. A std::string_view is valid until the next row.
    template <typename T>
    T get(int column) const {
        if constexpr (requires(T value) { value.has_value(); }) {
            return is_null(column) ? T{} : T{get<typename T::value_type>(column)};
        } else if constexpr (std::integral<T> || std::is_enum_v<T>) {
            return static_cast<T>(integer(column));
        } else if constexpr (std::floating_point<T>) {
            return static_cast<T>(real(column));
        } else {
            return T(bytes(column));
        }
    }

    bool is_null(int column) const;

private:
    int index_of(const char* name) const;
    void bind_null(int index);
    void bind_integer(int index, std::int64_t value);
    void bind_real(int index, double value);
    void bind_text(int index, std::string_view text);
    void bind_blob(int index, std::string_view bytes);
    std::int64_t integer(int column) const;
    double real(int column) const;
    std::string_view bytes(int column) const;

    Connection* connection_;
    std::unique_ptr<CompiledStatement> compiled_;
};

} // namespace tactix::store
