#include "train/collections.hpp"

#include "store/notices.hpp"
#include "train/refusal.hpp"

#include <algorithm>

namespace tactix::train {
namespace {

void check_collection_name(std::string_view name) {
    if (const auto problem = store::collection_name_problem(name))
        throw Refusal(Fault::bad_input, "{}", *problem);
}

} // namespace

bool is_private(store::Database& database, const store::Collection& collection) {
    return !collection.shared && !store::is_shared_with_a_class(database, collection.id);
}

PrivateCollection private_collection(store::Database& database, std::int64_t user,
                                     std::string_view name, bool fresh) {
    const std::vector<store::Collection> owned = store::collections_owned_by(database, user);
    std::string free_name(name);
    for (int number = 2;; ++number) {
        const auto same = std::ranges::find(owned, free_name, &store::Collection::name);
        if (same == owned.end()) break;
        if (!fresh && is_private(database, *same)) return {.id = same->id};
        free_name = fmt::format("{} {}", name, number);
    }
    check_collection_name(free_name);
    if (owned.size() >= max_collections) {
        throw Refusal(Fault::conflict, "you have {} collections: add to one, or delete one",
                      max_collections);
    }
    return {.id = store::ensure_collection(database, user, free_name), .is_new = true};
}

store::Collection change_collection(store::Database& database, std::int64_t id,
                                    const store::User& user, const CollectionChange& change,
                                    std::int64_t now) {
    const auto seen = store::find_collection(database, id, {.user = user.id});
    const bool moderates = user.admin && seen && seen->shared && seen->owner &&
                           seen->owner != user.id && !change.name && change.shared != true;
    if (!moderates) own_collection(database, id, user.id);
    const auto tell_owner = [&](std::string_view deed) {
        if (!moderates) return;
        const std::string text = fmt::format("An administrator has {}: “{}”.", deed, seen->name);
        store::add_notice(database, *seen->owner, {.at = now, .text = text});
    };
    if (change.add_to_library) {
        if (!user.admin)
            throw Refusal(Fault::forbidden, "only an administrator can add to the library");
        store::add_to_library(database, id);
        tell_owner("added the puzzles of a collection that you share to the library");
    }
    if (change.shared) tell_owner("stopped sharing a collection of yours");
    if (change.name) {
        check_collection_name(*change.name);
        if (!store::rename_collection(database, id, *change.name)) {
            throw Refusal(Fault::conflict, "you have another collection of that name");
        }
    }
    if (change.shared) store::share_collection(database, id, *change.shared);
    return store::find_collection(database, id, store::Viewer::owner_of_file()).value();
}

} // namespace tactix::train
