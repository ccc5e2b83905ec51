#include "store/visibility.hpp"

#include "store/filter.hpp"

#include <fmt/core.h>

namespace tactix::store {
namespace {

// On `puzzles AS p`: the viewer would still see it without the :collection and the :class.
std::string still_visible_sql() {
    constexpr std::string_view other_seats = "seat.class IS NOT :class";
    return fmt::format("(p.in_library OR EXISTS (SELECT 1 FROM links AS l JOIN collections AS c"
                       " ON c.id = l.collection WHERE l.puzzle = p.number"
                       " AND c.id IS NOT :collection AND {}) OR {})",
                       visible_collection_sql(other_seats), in_homework_sql(other_seats));
}

struct Gone {
    std::optional<std::int64_t> collection;
    std::optional<std::int64_t> class_id;
};

// In one deck of the user's, or in all.
int count_lost(Database& database, std::int64_t user, std::optional<std::int64_t> deck, Gone gone) {
    Statement count = database.query(fmt::format(
        "SELECT count(DISTINCT p.number) FROM decks JOIN deck_puzzles AS d ON d.deck = decks.id"
        " JOIN puzzles AS p ON p.number = d.puzzle WHERE decks.user = :viewer"
        " AND ifnull(decks.id = :deck, 1) AND NOT p.retired AND {} AND NOT {}",
        visible_puzzle_sql(), still_visible_sql()));
    count.bind(":deck", deck).bind(":collection", gone.collection).bind(":class", gone.class_id);
    bind_viewer(count, {.user = user});
    count.next();
    return count.get<int>(0);
}

DeckLosses losses_of(Database& database, Statement users, Gone gone) {
    DeckLosses losses;
    while (users.next()) {
        const int lost = count_lost(database, users.get<std::int64_t>(0), std::nullopt, gone);
        losses.users += lost > 0 ? 1 : 0;
        losses.puzzles += lost;
    }
    return losses;
}

} // namespace

std::int64_t count_public_puzzles(Database& database) {
    // The first condition is that of the index puzzles_outside_library.
    return database
        .value<std::int64_t>(
            fmt::format("SELECT (SELECT count(*) FROM puzzles) - count(*) FROM puzzles AS p"
                        " WHERE (retired OR NOT in_library) AND (retired OR NOT {})",
                        sites_own_sql))
        .value();
}

int count_seen_only_through(Database& database, std::int64_t collection, const Deck& deck) {
    return count_lost(database, deck.user, deck.id, {.collection = collection});
}

DeckLosses others_deck_losses(Database& database, std::int64_t collection) {
    return losses_of(
        database,
        database.query("SELECT DISTINCT user FROM links JOIN deck_puzzles USING (puzzle)"
                       " JOIN decks ON decks.id = deck WHERE links.collection = ?1"
                       " AND user != (SELECT owner FROM collections WHERE id = ?1)",
                       collection),
        {.collection = collection});
}

DeckLosses members_deck_losses(Database& database, std::int64_t class_id) {
    return losses_of(database,
                     database.query("SELECT user FROM class_members WHERE class = ?", class_id),
                     {.class_id = class_id});
}

} // namespace tactix::store
