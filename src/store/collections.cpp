#include "store/collections.hpp"

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/typed_text.hpp"
#include "store/puzzle_index.hpp"

namespace tactix::store {
namespace {

std::vector<Collection> select_collections(Database& database, const Viewer& viewer,
                                           std::string_view condition,
                                           std::optional<CollectionId> id = std::nullopt) {
    Statement rows =
        database.query(fmt::format("SELECT c.*, 0 AS puzzles FROM collections AS c"
                                   " WHERE {} AND {} ORDER BY c.name COLLATE NOCASE, c.id",
                                   visible_collection_sql(), condition));
    bind_viewer(rows, viewer);
    if (id) rows.bind(":id", id);
    auto collections = rows.all<Collection>();
    if (collections.empty()) return collections;
    const auto counts = PuzzleIndex::of(database).count(
        database, base::transformed(collections, [](const Collection& collection) {
            return Sieve{{.collection = collection.id}};
        }));
    for (std::size_t at = 0; at < counts.size(); ++at) collections[at].puzzles = counts[at];
    return collections;
}

} // namespace

void check_collection_name(std::string_view name) {
    if (name.find_first_not_of(' ') == std::string_view::npos)
        throw base::Problem("error.bad_collection_name.blank");
    if (base::count_characters(name) > max_collection_name_length) {
        throw base::Problem("error.bad_collection_name.long",
                            {{"most", max_collection_name_length}});
    }
    if (std::ranges::any_of(name, [](unsigned char c) { return c < ' ' || c == 0x7f; }))
        throw base::Problem("error.bad_collection_name.control");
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
    const std::vector<Collection> found = select_collections(database, viewer, "c.id = :id", id);
    return found.empty() ? std::nullopt : std::optional(found.front());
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
    return select_collections(database, {user},
                              "ifnull(c.owner, 0) = :viewer AND c.owner NOT NULL");
}

std::vector<Collection> list_collections(Database& database, const Viewer& viewer) {
    return select_collections(database, viewer, "1");
}

void delete_collection(Database& database, CollectionId id) {
    database.execute("DELETE FROM collections WHERE id = ?", id);
}

} // namespace tactix::store
