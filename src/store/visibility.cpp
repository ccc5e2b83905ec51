#include "store/visibility.hpp"

#include "store/filter.hpp"
#include "store/selection.hpp"

namespace tactix::store {

std::int64_t count_public_puzzles(Database& database) {
    // The first condition is that of the index puzzles_outside_library.
    Statement hidden = database.query(
        "SELECT count(*) FROM puzzles AS p WHERE (retired OR NOT in_library) AND (retired OR NOT " +
        visible_puzzle_sql() + ")");
    bind_viewer(hidden, {});
    hidden.next();
    return puzzles_ever_stored(database) - hidden.get<std::int64_t>(0);
}

int count_seen_only_through(Database& database, std::int64_t collection, const Deck& deck) {
    Statement count = database.query(
        "SELECT count(*) FROM deck_puzzles AS d JOIN puzzles AS p ON p.number = d.puzzle"
        " WHERE d.deck = :deck AND NOT p.retired AND NOT p.in_library AND"
        " (SELECT min(l.collection IS :collection) FROM links AS l WHERE l.puzzle = p.number AND " +
        visible_link_sql() + ")");
    bind_viewer(count.bind(":deck", deck.id).bind(":collection", collection), {.user = deck.user});
    count.next();
    return count.get<int>(0);
}

} // namespace tactix::store
