#include "library/collections.hpp"

#include "accounts/access.hpp"
#include "accounts/notices.hpp"
#include "base/lists.hpp"
#include "store/notes.hpp"
#include "store/puzzle_index.hpp"

namespace tactix::library {
namespace {

CollectionView view_of(Database& database, UserId viewer, const store::Collection& collection) {
    const auto marked = [&](store::Mark mark, puzzle::GoalSet goals) {
        return store::Sieve{{.collection = collection.id, .mark = mark, .goals = goals}};
    };
    const auto counts = store::PuzzleIndex::of(database).count(
        database,
        {marked(store::Mark::missed, {}), marked(store::Mark::missed, puzzle::GoalSet::rated()),
         marked(store::Mark::found, puzzle::GoalSet::rated())});
    return {.id = collection.id,
            .name = collection.shown_name(),
            .owner = database.value<std::string>("SELECT name FROM users WHERE id = ?",
                                                 collection.owner),
            .mine = collection.owner == viewer,
            .shared = collection.shared,
            .puzzles = collection.puzzles,
            .counts = {counts[0], counts[1], counts[2]}};
}

void check_name(std::string_view name) {
    as_users_input([&] { store::check_collection_name(name); });
}

void add_to_library(Database& database, CollectionId id) {
    database.execute("INSERT OR REPLACE INTO notes SELECT puzzle, NULL, position, title, intro,"
                     " lines FROM notes JOIN puzzles ON number = puzzle"
                     " WHERE collection = ? AND NOT in_library",
                     id);
    database.execute("UPDATE puzzles SET in_library = 1 WHERE NOT in_library"
                     " AND number IN (SELECT puzzle FROM links WHERE collection = ?)",
                     id);
}

void rename(Database& database, CollectionId id, std::string_view name) {
    check_name(name);
    if (database.execute("UPDATE OR IGNORE collections SET name = ?, title = NULL WHERE id = ?",
                         name, id) == 0)
        throw Refusal(Fault::conflict, "error.name_taken.collection");
}

} // namespace

std::vector<CollectionView> visible_collections(const Context& context, UserId user) {
    return context.pool.read([&](Database& database) {
        return base::transformed(store::list_collections(database, {.user = user}),
                                 std::bind_front(view_of, std::ref(database), user));
    });
}

bool is_private(Database& database, const store::Collection& collection) {
    return !collection.shared &&
           !database.any("class_collections WHERE collection = ?", collection.id);
}

PrivateCollection private_collection(Database& database, UserId user, const words::Message& name,
                                     bool fresh) {
    const std::vector<store::Collection> owned = store::collections_owned_by(database, user);
    words::Message title = name;
    std::string free_name = in_english(name);
    for (int number = 2;; ++number) {
        const auto same = std::ranges::find(owned, free_name, &store::Collection::name);
        if (same == owned.end()) break;
        if (!fresh && is_private(database, *same)) return {.id = same->id};
        title = {"collection.numbered", {{"name", name}, {"number", number}}};
        free_name = in_english(title);
    }
    check_name(free_name);
    if (owned.size() >= max_collections)
        throw Refusal(Fault::conflict, "error.too_many.collections", {{"most", max_collections}});
    const CollectionId id = store::ensure_collection(database, user, free_name);
    if (!name.key.empty())
        database.execute("UPDATE collections SET title = ? WHERE id = ?", title, id);
    return {.id = id, .is_new = true};
}

CollectionView change_collection(const Context& context, const accounts::User& user,
                                 CollectionId id, const CollectionChange& change) {
    return context.pool.write([&](Database& database) {
        const store::Collection seen = accounts::visible_collection(database, id, user.id);
        const bool moderates = user.admin && seen.shared && seen.owner && seen.owner != user.id &&
                               !change.name && change.shared != true;
        if (!moderates) accounts::own_collection(database, id, user.id);
        const auto tell_owner = [&](std::string_view key) {
            if (!moderates) return;
            const words::Message text(key, {{"collection", seen.shown_name()}});
            accounts::add_notice(database, *seen.owner, {.at = context.clock(), .text = text});
        };
        if (change.add_to_library) {
            if (!user.admin) throw Refusal(Fault::forbidden, "error.admins_only.library");
            add_to_library(database, id);
            tell_owner("notice.collection_added");
        }
        if (change.name) rename(database, id, *change.name);
        if (change.shared) {
            database.execute("UPDATE collections SET shared = ? WHERE id = ?", *change.shared, id);
            tell_owner("notice.collection_unshared");
        }
        return view_of(
            database, user.id,
            store::find_collection(database, id, store::Viewer::owner_of_file()).value());
    });
}

store::StoredPuzzle own_puzzle(Database& database, UserId user, CollectionId collection,
                               std::string_view puzzle_id) {
    accounts::own_collection(database, collection, user);
    store::StoredPuzzle stored = accounts::visible_puzzle(database, puzzle_id, user);
    if (!database.any("links WHERE puzzle = ? AND collection = ?", stored.number, collection))
        throw Refusal(Fault::not_found, "error.no_such_puzzle.in_collection");
    return stored;
}

void remove_puzzle(const Context& context, UserId user, CollectionId collection,
                   std::string_view puzzle_id) {
    context.pool.write([&](Database& database) {
        store::withdraw_puzzle(database, own_puzzle(database, user, collection, puzzle_id).number,
                               collection);
    });
    erase_unheld_puzzles(context);
}

void erase_collection(const Context& context, UserId user, CollectionId collection) {
    context.pool.write([&](Database& database) {
        store::delete_collection(database, accounts::own_collection(database, collection, user).id);
    });
    erase_unheld_puzzles(context);
}

// A trigger erases each puzzle that leaves the queue. It goes in small batches, as a move may be
// waiting for the lock.
void erase_unheld_puzzles(const Context& context) {
    while (context.pool.read([](Database& database) { return database.any("puzzles_to_erase"); })) {
        context.pool.write([](Database& database) {
            database.execute("DELETE FROM puzzles_to_erase"
                             " WHERE puzzle IN (SELECT puzzle FROM puzzles_to_erase LIMIT 200)");
        });
    }
}

} // namespace tactix::library
