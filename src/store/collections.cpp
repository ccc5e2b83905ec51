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
           "  WHERE l.collection = c.id AND NOT p.retired), c.club"
           " FROM collections AS c WHERE " +
           visible_collection_sql();
}

Collection read_collection(Columns& columns) {
    Collection collection;
    columns.into(collection.id, collection.owner, collection.name, collection.shared,
                 collection.puzzles, collection.club);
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

std::optional<std::int64_t> owner_of(Database& database, std::optional<std::int64_t> collection) {
    return database.value<std::int64_t>("SELECT owner FROM collections WHERE id = ?", collection);
}

std::vector<Collection> collections_owned_by(Database& database, std::int64_t user) {
    Statement rows = database.query(select_visible_collections() +
                                    " AND ifnull(c.owner, 0) = :viewer AND c.owner NOT NULL"
                                    " ORDER BY c.name COLLATE NOCASE, c.id");
    bind_viewer(rows, {.user = user});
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

void set_club(Database& database, std::int64_t id, std::int64_t class_id) {
    database.execute("UPDATE collections SET club = ? WHERE id = ?", class_id, id);
}

void add_to_library(Database& database, std::int64_t id) {
    database.execute("INSERT OR REPLACE INTO notes SELECT puzzle, NULL, position, title, intro,"
                     " lines FROM notes JOIN puzzles ON number = puzzle"
                     " WHERE collection = ? AND NOT in_library",
                     id);
    database.execute("UPDATE puzzles SET in_library = 1 WHERE NOT in_library"
                     " AND number IN (SELECT puzzle FROM links WHERE collection = ?)",
                     id);
}

int erase_unheld_puzzles(Database& database, int most) {
    return database.execute("DELETE FROM puzzles_to_erase"
                            " WHERE puzzle IN (SELECT puzzle FROM puzzles_to_erase LIMIT ?)",
                            most);
}

bool has_unheld_puzzles(Database& database) {
    return database.query("SELECT 1 FROM puzzles_to_erase").next();
}

int count_games_only_in(Database& database, std::int64_t user,
                        std::optional<std::int64_t> collection) {
    return database
        .value<int>("WITH own AS (SELECT id FROM collections WHERE owner = ?1)"
                    " SELECT count(*) FROM (SELECT 1 FROM ("
                    "  SELECT game, collection FROM links WHERE collection IN own AND game NOT NULL"
                    "  UNION ALL SELECT game, collection FROM reviews WHERE collection IN own)"
                    " GROUP BY game HAVING min(ifnull(collection = ?2, 1)))",
                    user, collection)
        .value();
}

} // namespace tactix::store
