#pragma once

#include "store/statement.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace tactix::store {

// The words for an enum's values, in order. The database and the API both use them.
template <typename Enum>
inline constexpr std::array<std::string_view, 0> words{};

template <typename Enum>
concept Worded = !words<Enum>.empty();

template <Worded Enum>
constexpr std::string_view word(Enum value) {
    return words<Enum>.at(static_cast<std::size_t>(value));
}

template <Worded Enum>
constexpr std::optional<Enum> parse_word(std::string_view text) {
    const auto found = std::ranges::find(words<Enum>, text);
    if (found == words<Enum>.end()) return std::nullopt;
    return static_cast<Enum>(found - words<Enum>.begin());
}

// Reads a row from left to right.
class Columns {
public:
    explicit Columns(const Statement& row) : row_(row) {}

    template <typename... Fields>
    void into(Fields&... fields) {
        ((fields = next<Fields>()), ...);
    }

    template <typename Field>
    Field next() {
        if constexpr (Worded<Field>) {
            return parse_word<Field>(next<std::string_view>()).value();
        } else {
            return row_.get<Field>(column_++);
        }
    }

private:
    const Statement& row_;
    int column_ = 0;
};

// What `read` makes of the first row, if there is one.
template <typename Row>
std::optional<Row> first_row(Statement rows, Row (*read)(Columns&)) {
    if (!rows.next()) return std::nullopt;
    Columns columns(rows);
    return read(columns);
}

template <typename Row>
std::vector<Row> all_rows(Statement rows, Row (*read)(Columns&)) {
    std::vector<Row> all;
    while (rows.next()) {
        Columns columns(rows);
        all.push_back(read(columns));
    }
    return all;
}

// For rows of one column.
template <typename Field>
Field single(Columns& columns) {
    return columns.next<Field>();
}

} // namespace tactix::store
