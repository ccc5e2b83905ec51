#include "accounts/access.hpp"

#include "base/typed_text.hpp"

namespace tactix::accounts {

store::StoredPuzzle visible_puzzle(Database& database, std::string_view id, UserId user) {
    return found_or_refuse(store::find_puzzle(database, base::id_in_link(id), {user}),
                           "error.no_such_puzzle");
}

store::Filter visible_filter(Database& database, store::Filter filter, UserId user) {
    if (filter.max_rating && filter.min_rating > filter.max_rating)
        throw Refusal(Fault::bad_input, "error.bad_filter.ratings");
    if (filter.max_moves && filter.min_moves > filter.max_moves)
        throw Refusal(Fault::bad_input, "error.bad_filter.moves");
    // Otherwise a player's few puzzles would be looked for among all.
    if (filter.mark && !filter.collection) throw Refusal(Fault::bad_input, "error.bad_filter.mark");
    if (filter.collection && !store::collection_is_visible(database, *filter.collection, {user}))
        throw Refusal(Fault::not_found, "error.no_such_collection");
    filter.viewer = {user};
    filter.ordinary = true;
    if (filter.goals.empty()) filter.goals = puzzle::GoalSet::rated();
    return filter;
}

store::Collection visible_collection(Database& database, CollectionId id, UserId user) {
    return found_or_refuse(store::find_collection(database, id, {user}),
                           "error.no_such_collection");
}

store::Collection own_collection(Database& database, CollectionId id, UserId user) {
    store::Collection collection = visible_collection(database, id, user);
    if (collection.owner != user) throw Refusal(Fault::forbidden, "error.not_owner");
    return collection;
}

} // namespace tactix::accounts
