#include "store/guest_history.hpp"

#include "store/columns.hpp"
#include "store/users.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace tactix::store {
namespace {

struct UserColumn {
    std::string table;
    std::string column;
};

UserColumn read_user_column(Columns& columns) {
    UserColumn found;
    columns.into(found.table, found.column);
    return found;
}

// Logins and attempts under way belong to the visit, and go with the guest.
std::vector<UserColumn> columns_of_history(Database& database) {
    return all_rows(database.query(R"(SELECT s.name, k."from" FROM sqlite_schema AS s
            JOIN pragma_foreign_key_list(s.name) AS k
            WHERE s.type = 'table' AND k."table" = 'users'
              AND s.name NOT IN ('logins', 'open_attempts'))"),
                    read_user_column);
}

// ?1 is the guest and ?2 the member in all of these.

// A user has one deck of each of these kinds. This pairs the guest's with the member's.
constexpr std::string_view twin_decks = R"(WITH twins (theirs, ours) AS (
    SELECT g.id, m.id FROM decks AS g JOIN decks AS m ON m.kind = g.kind AND m.user = ?2
    WHERE g.user = ?1 AND g.kind IN ('failed', 'starred')))";

// Two ratings cannot be added up, so attempts stay rated only if their rating comes along,
// which ?3 says of Blitz.
constexpr std::string_view move_attempts = R"(UPDATE attempts SET user = ?2,
    rated = rated AND iif(mode = 'blitz', ?3,
                          mode NOT IN (SELECT mode FROM mode_ratings WHERE user = ?2)),
    deck = ifnull((SELECT ours FROM twins WHERE theirs = attempts.deck), deck),
    first = first AND puzzle NOT IN (SELECT puzzle FROM attempts WHERE user = ?2)
    WHERE user = ?1)";

constexpr std::string_view fill_twin_decks = R"(UPDATE OR IGNORE deck_puzzles
    SET deck = (SELECT ours FROM twins WHERE theirs = deck) WHERE deck IN (SELECT theirs FROM twins))";

constexpr std::string_view drop_twin_decks =
    "DELETE FROM decks WHERE id IN (SELECT theirs FROM twins)";

constexpr std::string_view drop_staler_cards =
    R"(DELETE FROM cards WHERE user = ?2 AND reviewed_at <
    (SELECT g.reviewed_at FROM cards AS g WHERE g.user = ?1 AND g.puzzle = cards.puzzle))";

// A collection whose name the member has already gets its number added.
constexpr std::string_view move_collections = R"(UPDATE OR IGNORE collections SET owner = ?2,
    name = iif(name IN (SELECT name FROM collections WHERE owner = ?2), name || ' ' || id, name)
    WHERE owner = ?1)";

} // namespace

bool has_history(Database& database, std::int64_t guest) {
    return std::ranges::any_of(columns_of_history(database), [&](const UserColumn& place) {
        const auto sql = fmt::format("SELECT 1 FROM {} WHERE {} = ?", place.table, place.column);
        return place.table != "disclosures" && database.query(sql, guest).next();
    });
}

void merge_guest(Database& database, std::int64_t guest, std::int64_t member) {
    Transaction transaction(database);
    const std::optional<User> from = find_user(database, guest);
    if (!from || from->name) return; // another request came first
    User to = find_user(database, member).value();
    const bool takes_rating =
        !database
             .query("SELECT 1 FROM attempts WHERE user = ? AND mode = 'blitz' AND rated AND "
                    "result != 'lapsed'",
                    member)
             .next();
    if (takes_rating) {
        to.rating = from->rating;
        to.rated_at = from->rated_at;
    }
    to.settings =
        database.value<std::string>("SELECT json_patch(?, ?)", from->settings, to.settings).value();
    to.attempts += from->attempts;
    to.solved += from->solved;
    save_user(database, to);

    database.execute(fmt::format("{} {}", twin_decks, move_attempts), guest, member, takes_rating);
    for (const std::string_view step : {fill_twin_decks, drop_twin_decks, drop_staler_cards})
        database.execute(fmt::format("{} {}", twin_decks, step), guest, member);
    for (const auto& [table, column] : columns_of_history(database)) {
        database.execute(
            fmt::format("UPDATE OR IGNORE {0} SET {1} = ?2 WHERE {1} = ?1", table, column), guest,
            member);
    }
    database.execute(move_collections, guest, member);
    delete_user(database, guest);
    transaction.commit();
}

} // namespace tactix::store
