#pragma once

#include "base/fields.hpp"
#include "store/text_forms.hpp"

#include <memory>
#include <vector>

namespace tactix::store {

class Connection;
struct CompiledStatement;

// Binds bytes as a BLOB, where a bare string would be TEXT.
struct Blob {
    std::string_view bytes;
};

// A described struct that fills a column for each of its fields, and not one column by itself.
template <typename T>
concept ManyColumns = base::DescribedStruct<T> && !HasTextForm<T>;

// Calls `visit(name, value)` for each column of a struct, with those of the structs in it.
template <typename Struct, typename Visit>
void for_each_column(Struct& row, const Visit& visit) {
    base::for_each_field(row, [&]<typename Field>(std::string_view name, Field& field) {
        if constexpr (ManyColumns<std::remove_const_t<Field>>) {
            for_each_column(field, visit);
        } else {
            visit(name, field);
        }
    });
}

// A running SQL statement, made by Database::query. Keep it short-lived: it holds a snapshot of
// the file until it ends or is destroyed.
//
// A value is a number, an id, an enum, a string, a Blob, a type with a TextForm, or an optional of
// those. A described enum is stored as its word, and any other as its number.
class Statement {
public:
    Statement(Connection& connection, std::string_view sql);
    Statement(Statement&&) noexcept;
    Statement& operator=(Statement&&) = delete;
    ~Statement();

    // Copies a value into a parameter, counted from 1.
    template <typename T>
    Statement& bind(int index, const T& value) {
        if constexpr (std::same_as<T, std::nullopt_t>) {
            bind_null(index);
        } else if constexpr (base::Optional<T>) {
            value.has_value() ? bind(index, *value) : bind(index, std::nullopt);
        } else if constexpr (HasTextForm<T>) {
            bind_text(index, TextForm<T>::write(value));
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

    // A value of the current row, counted from 0. A std::string_view is valid until the next row.
    template <typename T>
    T get(int column) const {
        if constexpr (base::Optional<T>) {
            using Value = typename T::value_type;
            return is_null(column) ? T{} : T{std::optional(get<Value>(column))};
        } else if constexpr (HasTextForm<T>) {
            return TextForm<T>::read(bytes(column));
        } else if constexpr (std::integral<T> || std::is_enum_v<T> || std::same_as<T, base::Flag>) {
            return static_cast<T>(integer(column));
        } else if constexpr (std::floating_point<T>) {
            return static_cast<T>(real(column));
        } else {
            return T(bytes(column));
        }
    }

    // The current row as a described struct, each of whose fields has the column of its name; or
    // else the value of its first column. An optional struct is empty if its first field is NULL
    // or not selected.
    template <typename Row>
    Row row() const {
        if constexpr (ManyColumns<Row>) {
            Row read{};
            for_each_column(
                read, [this](std::string_view name, auto& field) { this->fill(field, name); });
            return read;
        } else {
            return get<Row>(0);
        }
    }

    template <typename Row>
    std::optional<Row> first() {
        return next() ? std::optional<Row>(row<Row>()) : std::nullopt;
    }

    template <typename Row>
    std::vector<Row> all() {
        std::vector<Row> rows;
        while (next()) rows.push_back(row<Row>());
        return rows;
    }

    bool is_null(int column) const;

private:
    template <typename Field>
    void fill(Field& field, std::string_view name) const {
        field = get<Field>(column_of(name));
    }
    template <ManyColumns Part>
    void fill(std::optional<Part>& part, std::string_view /*name*/) const {
        using namespace boost::describe;
        using First = boost::mp11::mp_front<describe_members<Part, mod_public | mod_inherited>>;
        const std::optional<int> column = find_column(First::name);
        if (column && !is_null(*column)) part = row<Part>();
    }

    // `name` must be a literal, as its column is remembered by its address.
    std::optional<int> find_column(std::string_view name) const;
    int column_of(std::string_view name) const;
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
