#include "personal/guest_history.hpp"

#include "classes/members.hpp"

namespace tactix::personal {
namespace {

struct UserColumn {
    std::string name; // of its table
    std::string from;
};
BOOST_DESCRIBE_STRUCT(UserColumn, (), (name, from))

// Logins and attempts under way belong to the visit, and go with the guest.
std::vector<UserColumn> columns_of_history(Database& database) {
    return database.all<UserColumn>(R"(SELECT s.name, k."from" FROM sqlite_schema AS s
        JOIN pragma_foreign_key_list(s.name) AS k
        WHERE s.type = 'table' AND k."table" = 'users' AND s.name NOT IN ('logins', 'open_attempts'))");
}

// ?1 is the guest and ?2 the member in all of these.

// A user has one deck of each of these kinds. This pairs the guest's with the member's.
constexpr std::string_view twin_decks = R"(WITH twins (theirs, ours) AS (
    SELECT g.id, m.id FROM decks AS g JOIN decks AS m ON m.kind = g.kind AND m.user = ?2
    WHERE g.user = ?1 AND g.kind IN ('failed', 'starred')))";

// Two ratings cannot be added up, so attempts stay rated only if their rating comes along.
constexpr std::string_view move_attempts = R"(UPDATE attempts SET user = ?2,
    rated = rated AND mode NOT IN (SELECT mode FROM ratings WHERE user = ?2),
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

constexpr std::string_view drop_staler_drill_cards =
    R"(DELETE FROM drill_cards AS m WHERE user = ?2 AND reviewed_at < (SELECT g.reviewed_at
    FROM drill_cards AS g WHERE g.user = ?1 AND g.kind = m.kind AND g.review IS m.review))";

constexpr std::string_view drop_later_starts = R"(DELETE FROM trained_motifs AS m WHERE user = ?2
    AND since > (SELECT g.since FROM trained_motifs AS g WHERE g.user = ?1 AND g.motif = m.motif))";

// Neither note on a puzzle is lost.
constexpr std::string_view join_notes = R"(UPDATE own_notes AS m
    SET (text, at) = (m.text || char(10) || g.text, max(m.at, g.at)) FROM own_notes AS g
    WHERE g.user = ?1 AND m.user = ?2 AND g.puzzle = m.puzzle AND g.text != m.text)";

// A collection whose name the member has already gets its number added.
constexpr std::string_view move_collections = R"(UPDATE OR IGNORE collections SET owner = ?2,
    name = iif(name IN (SELECT name FROM collections WHERE owner = ?2), name || ' ' || id, name)
    WHERE owner = ?1)";

constexpr std::string_view add_up_users = R"(UPDATE users AS m SET (attempts, solved, settings) =
    (m.attempts + g.attempts, m.solved + g.solved, json_patch(g.settings, m.settings))
    FROM users AS g WHERE g.id = ?1 AND m.id = ?2)";

void merge_guest(Database& database, UserId guest, UserId member) {
    // Another request may have come first.
    if (!database.any("users WHERE id = ? AND name IS NULL", guest)) return;
    for (const std::string_view step :
         {add_up_users, move_attempts, fill_twin_decks, drop_twin_decks, drop_staler_cards,
          drop_staler_drill_cards, drop_later_starts, join_notes})
        database.execute(fmt::format("{} {}", twin_decks, step), guest, member);
    for (const auto& [table, column] : columns_of_history(database))
        database.execute(
            fmt::format("UPDATE OR IGNORE {0} SET {1} = ?2 WHERE {1} = ?1", table, column), guest,
            member);
    database.execute(move_collections, guest, member);
    accounts::delete_user(database, guest);
}

} // namespace

bool has_history(Database& database, UserId guest) {
    return std::ranges::any_of(columns_of_history(database), [&](const UserColumn& column) {
        return column.name != "disclosures" &&
               database.any(fmt::format("{} WHERE {} = ?", column.name, column.from), guest);
    });
}

void log_in(accounts::Accounts& accounts, accounts::Visitor& visitor, const Login& login) {
    accounts.log_in(visitor, login, [&](Database& database, UserId member) {
        if (login.keep_history) merge_guest(database, visitor.user.id, member);
    });
}

void log_in(accounts::Accounts& accounts, accounts::Visitor& visitor, const CardLogin& login) {
    const auto vouch = [](Database& database, const accounts::LoginCard& card) {
        return password_is_coachs(database, classes::as_member(database, {card.user, card.class_}));
    };
    accounts.log_in_by_card(visitor, login.key, vouch, [&](Database& database, UserId member) {
        if (login.keep_history) merge_guest(database, visitor.user.id, member);
    });
}

} // namespace tactix::personal
