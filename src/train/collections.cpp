#include "train/collections.hpp"

#include "train/refusal.hpp"

#include <algorithm>

namespace tactix::train {
namespace {

void check_collection_name(std::string_view name) {
    if (const auto problem = store::collection_name_problem(name))
        throw Refusal(Fault::bad_input, "{}", *problem);
}

} // namespace

PrivateCollection private_collection(store::Database& database, std::int64_t user,
                                     std::string_view name, bool fresh) {
    std::vector<store::Collection> owned = store::list_collections(database, {.user = user});
    std::erase_if(owned,
                  [&](const store::Collection& collection) { return collection.owner != user; });
    std::string free_name(name);
    for (int number = 2;; ++number) {
        const auto same = std::ranges::find(owned, free_name, &store::Collection::name);
        if (same == owned.end()) break;
        if (!same->shared && !fresh && !store::is_shared_with_a_class(database, same->id))
            return {.id = same->id};
        free_name = fmt::format("{} {}", name, number);
    }
    check_collection_name(free_name);
    if (owned.size() >= max_collections) {
        throw Refusal(Fault::conflict, "you have {} collections: add to one, or delete one",
                      max_collections);
    }
    return {.id = store::ensure_collection(database, user, free_name), .is_new = true};
}

store::Collection change_collection(store::Database& database, std::int64_t id, std::int64_t user,
                                    const CollectionChange& change) {
    own_collection(database, id, user);
    if (change.name) {
        check_collection_name(*change.name);
        if (!store::rename_collection(database, id, *change.name)) {
            throw Refusal(Fault::conflict, "you have another collection of that name");
        }
    }
    if (change.shared) store::share_collection(database, id, *change.shared);
    return own_collection(database, id, user);
}

} // namespace tactix::train
