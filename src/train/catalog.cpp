#include "train/catalog.hpp"

#include "store/selection.hpp"
#include "train/refusal.hpp"

namespace tactix::train {

store::StoredPuzzle visible_puzzle(store::Database& database, std::string_view id,
                                   std::int64_t user) {
    auto stored = store::find_puzzle(database, id, {.user = user});
    if (!stored) throw Refusal(Fault::not_found, "there is no such puzzle");
    return std::move(*stored);
}

store::Filter visible_filter(store::Database& database, store::Filter filter, std::int64_t user) {
    filter.viewer = {.user = user};
    if (filter.goals.empty()) filter.goals = puzzle::GoalSet::rated();
    if (filter.collection &&
        !store::collection_is_visible(database, *filter.collection, filter.viewer)) {
        throw Refusal(Fault::not_found, "there is no such collection");
    }
    return filter;
}

} // namespace tactix::train
