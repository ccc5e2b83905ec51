#include "store/collections.hpp"

#include "base/error.hpp"
#include "base/typed_text.hpp"
#include "store/columns.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace tactix::store {
namespace {

std::string select_visible_collections() {
    return "SELECT c.id, c.owner, c.name, c.shared,"
           " (SELECT count(DISTINCT l.puzzle) FROM links AS l"
           "  JOIN puzzles AS p ON p.number = l.puzzle"
           "  WHERE l.collection = c.id AND NOT p.retired)"
           " FROM collections AS c WHERE " +
           visible_collection_sql();
}

Collection read_collection(Columns& columns) {
    Collection collection;
    columns.into(collection.id, collection.owner, collection.name, collection.shared,
                 collection.puzzles);
    return collection;
}

void require_collection_name(std::string_view name) {
    if (const auto problem = collection_name_problem(name)) throw base::Error(*problem);
}

} // namespace

std::optional<std::string> collection_name_problem(std::string_view name) {
    if (name.find_first_not_of(' ') == std::string_view::npos) return "a collection needs a name";
    if (base::count_characters(name) > max_collection_name_length) {
        return fmt::format("a collection's name has at most {} characters",
                           max_collection_name_length);
    }
    if (std::ranges::any_of(name, [](unsigned char c) { return c < ' ' || c == 0x7f; })) {
        return "a collection's name cannot hold line breaks or other control characters";
    }
    return std::nullopt;
}

std::int64_t ensure_collection(Database& database, std::optional<std::int64_t> owner,
                               std::string_view name) {
    require_collection_name(name);
    Transaction transaction(database);
    if (const auto id = find_collection_id(database, owner, name)) return *id;
    database.execute("INSERT INTO collections (owner, name, shared) VALUES (?, ?, ?)", owner, name,
                     !owner);
    const std::int64_t id = database.last_insert_id();
    transaction.commit();
    return id;
}

std::optional<std::int64_t>
find_collection_id(Database& database, std::optional<std::int64_t> owner, std::string_view name) {
    return database.value<std::int64_t>(
        "SELECT id FROM collections WHERE ifnull(owner, 0) = ? AND name = ?", owner.value_or(0),
        name);
}

std::optional<Collection> find_collection(Database& database, std::int64_t id,
                                          const Viewer& viewer) {
    Statement row = database.query(select_visible_collections() + " AND c.id = :id");
    bind_viewer(row.bind(":id", id), viewer);
    return first_row(std::move(row), read_collection);
}

std::vector<Collection> list_collections(Database& database, const Viewer& viewer) {
    Statement rows =
        database.query(select_visible_collections() + " ORDER BY c.name COLLATE NOCASE, c.id");
    bind_viewer(rows, viewer);
    return all_rows(std::move(rows), read_collection);
}

MarkCounts count_marks(Database& database, std::int64_t collection) {
    Statement row =
        database.query("SELECT count(DISTINCT puzzle) FILTER (WHERE mark = 'missed'),"
                       " count(DISTINCT puzzle) FILTER (WHERE mark = 'missed' AND goal != 'avoid'),"
                       " count(DISTINCT puzzle) FILTER (WHERE mark = 'found' AND goal != 'avoid')"
                       " FROM links JOIN puzzles ON number = puzzle"
                       " WHERE collection = ? AND mark IS NOT NULL AND NOT retired",
                       collection);
    row.next();
    MarkCounts counts;
    Columns(row).into(counts.mistakes, counts.missed, counts.found);
    return counts;
}

bool rename_collection(Database& database, std::int64_t id, std::string_view name) {
    require_collection_name(name);
    return database.execute("UPDATE OR IGNORE collections SET name = ? WHERE id = ?", name, id) ==
           1;
}

void share_collection(Database& database, std::int64_t id, bool shared) {
    database.execute("UPDATE collections SET shared = ? WHERE id = ?", shared, id);
}

void delete_collection(Database& database, std::int64_t id) {
    database.execute("DELETE FROM collections WHERE id = ?", id);
}

} // namespace tactix::store
