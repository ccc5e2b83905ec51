#include "train/deck_losses.hpp"

#include "store/visibility.hpp"
#include "train/collections.hpp"
#include "train/decks.hpp"

namespace tactix::train {

std::vector<DeckLoss> deck_losses(const Context& context, std::int64_t user,
                                  std::int64_t collection) {
    const std::vector<DeckSummary> decks = list_decks(context, user);
    return context.pool.read([&](store::Database& database) {
        own_collection(database, collection, user);
        std::vector<DeckLoss> losses;
        for (const DeckSummary& summary : decks) {
            if (const int lost = store::count_seen_only_through(database, collection, summary.deck))
                losses.push_back({.name = summary.deck.name, .size = summary.size, .lost = lost});
        }
        return losses;
    });
}

} // namespace tactix::train
