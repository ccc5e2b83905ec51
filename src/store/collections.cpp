#include "store/collections.hpp"

#include "base/error.hpp"
#include "base/typed_text.hpp"

namespace tactix::store {
namespace {

Statement select_collections(Database& database, const Viewer& viewer, std::string_view condition) {
    Statement rows = database.query(fmt::format(
        "SELECT c.*, (SELECT count(DISTINCT puzzle) FROM links JOIN puzzles ON number = puzzle"
        "  WHERE collection = c.id AND NOT retired) AS puzzles"
        " FROM collections AS c WHERE {} AND {} ORDER BY c.name COLLATE NOCASE, c.id",
        visible_collection_sql(), condition));
    bind_viewer(rows, viewer);
    return rows;
}

} // namespace

void check_collection_name(std::string_view name) {
    if (name.find_first_not_of(' ') == std::string_view::npos)
        throw base::Error("a collection needs a name");
    if (base::count_characters(name) > max_collection_name_length) {
        throw base::Error("a collection's name has at most {} characters",
                          max_collection_name_length);
    }
    if (std::ranges::any_of(name, [](unsigned char c) { return c < ' ' || c == 0x7f; }))
        throw base::Error(
            "a collection's name cannot hold line breaks or other control characters");
}

CollectionId ensure_collection(Database& database, std::optional<UserId> owner,
                               std::string_view name) {
    check_collection_name(name);
    Transaction transaction(database);
    if (const auto id = find_collection_id(database, owner, name)) return *id;
    database.execute("INSERT INTO collections (owner, name, shared) VALUES (?, ?, ?)", owner, name,
                     !owner);
    const CollectionId id{database.last_insert_id()};
    transaction.commit();
    return id;
}

std::optional<CollectionId> find_collection_id(Database& database, std::optional<UserId> owner,
                                               std::string_view name) {
    return database.value<CollectionId>(
        "SELECT id FROM collections WHERE ifnull(owner, 0) = ifnull(?, 0) AND name = ?", owner,
        name);
}

std::optional<Collection> find_collection(Database& database, CollectionId id,
                                          const Viewer& viewer) {
    return select_collections(database, viewer, "c.id = :id").bind(":id", id).first<Collection>();
}

bool collection_is_visible(Database& database, CollectionId id, const Viewer& viewer) {
    Statement row = database.query("SELECT 1 FROM collections AS c WHERE c.id = :id AND " +
                                   visible_collection_sql());
    bind_viewer(row, viewer);
    return row.bind(":id", id).next();
}

std::optional<UserId> owner_of(Database& database, std::optional<CollectionId> collection) {
    return database.value<UserId>("SELECT owner FROM collections WHERE id = ?", collection);
}

std::vector<Collection> collections_owned_by(Database& database, UserId user) {
    // As the index collections_by_name has it.
    return select_collections(database, {user}, "ifnull(c.owner, 0) = :viewer AND c.owner NOT NULL")
        .all<Collection>();
}

std::vector<Collection> list_collections(Database& database, const Viewer& viewer) {
    return select_collections(database, viewer, "1").all<Collection>();
}

void delete_collection(Database& database, CollectionId id) {
    database.execute("DELETE FROM collections WHERE id = ?", id);
}

} // namespace tactix::store
