#include "store/statement.hpp"

#include "store/connection.hpp"

#include <SQLiteCpp/Column.h>

namespace tactix::store {

Statement::Statement(Connection& connection, std::string_view sql)
    : connection_(&connection), compiled_(connection.check_out(sql)) {}

Statement::Statement(Statement&&) noexcept = default;

Statement::~Statement() {
    if (!compiled_) return;
    // A statement that failed reports so again on reset, and is simply not kept.
    if (compiled_->statement.tryReset() != SQLite::OK) return;
    compiled_->statement.clearBindings();
    auto* const slot = compiled_->cache_slot;
    *slot = std::move(compiled_);
}

bool Statement::next() {
    return connection_->guarded([&] { return compiled_->statement.executeStep(); });
}

int Statement::run() {
    while (next()) {
    }
    return compiled_->statement.getChanges();
}

bool Statement::is_null(int column) const {
    return compiled_->statement.isColumnNull(column);
}

std::optional<int> Statement::find_column(std::string_view name) const {
    const auto [known, is_new] = compiled_->columns.try_emplace(name.data());
    for (int column = compiled_->statement.getColumnCount() - 1; is_new && column >= 0; --column) {
        if (compiled_->statement.getColumnName(column) == name) known->second = column;
    }
    return known->second;
}

int Statement::column_of(std::string_view name) const {
    if (const auto column = find_column(name)) return *column;
    throw std::logic_error(
        fmt::format("{} is not selected by {}", name, compiled_->statement.getQuery()));
}

int Statement::index_of(const char* name) const {
    return compiled_->statement.getIndex(name);
}

void Statement::bind_null(int index) {
    compiled_->statement.bind(index);
}

void Statement::bind_integer(int index, std::int64_t value) {
    compiled_->statement.bind(index, value);
}

void Statement::bind_real(int index, double value) {
    compiled_->statement.bind(index, value);
}

void Statement::bind_text(int index, std::string_view text) {
    compiled_->statement.bind(index, std::string(text));
}

void Statement::bind_blob(int index, std::string_view bytes) {
    // A null pointer would bind NULL instead of an empty BLOB.
    const void* const data = bytes.empty() ? "" : bytes.data();
    compiled_->statement.bind(index, data, static_cast<int>(bytes.size()));
}

std::int64_t Statement::integer(int column) const {
    return compiled_->statement.getColumn(column).getInt64();
}

double Statement::real(int column) const {
    return compiled_->statement.getColumn(column).getDouble();
}

std::string_view Statement::bytes(int column) const {
    const SQLite::Column value = compiled_->statement.getColumn(column);
    const auto* const data = static_cast<const char*>(value.getBlob());
    return {data, static_cast<std::size_t>(value.getBytes())};
}

} // namespace tactix::store
