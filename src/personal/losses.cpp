#include "personal/losses.hpp"

#include "accounts/access.hpp"
#include "classes/assignments.hpp"
#include "classes/classes.hpp"
#include "jobs/linked_accounts.hpp"
#include "library/collections.hpp"
#include "solving/deck_list.hpp"
#include "solving/own_mistakes.hpp"

namespace tactix::personal {
namespace {

// What is to be deleted.
struct Gone {
    std::optional<CollectionId> collection;
    std::optional<ClassId> class_id;
};

// The puzzles in one deck of the user's, or in all, that they would no longer see.
int count_lost(Database& database, UserId user, std::optional<DeckId> deck, Gone gone) {
    constexpr std::string_view other_seats = "seat.class IS NOT :class";
    store::Statement count = database.query(fmt::format(
        "SELECT count(DISTINCT p.number) FROM decks JOIN deck_puzzles AS d ON d.deck = decks.id"
        " JOIN puzzles AS p ON p.number = d.puzzle WHERE decks.user = :viewer"
        " AND ifnull(decks.id = :deck, 1) AND NOT p.retired AND {} AND NOT (p.in_library OR EXISTS"
        " (SELECT 1 FROM links AS l JOIN collections AS c ON c.id = l.collection"
        "  WHERE l.puzzle = p.number AND c.id IS NOT :collection AND {}) OR {})",
        store::visible_puzzle_sql(), store::visible_collection_sql(other_seats),
        store::in_homework_sql(other_seats)));
    count.bind(":deck", deck).bind(":collection", gone.collection).bind(":class", gone.class_id);
    bind_viewer(count, {user});
    return *count.first<int>();
}

// How many of the users would lose puzzles from their decks, and how many in all.
std::pair<int, int> count_deck_losses(Database& database, const std::vector<UserId>& users,
                                      Gone gone) {
    std::pair<int, int> losses;
    for (const UserId user : users) {
        const int lost = count_lost(database, user, std::nullopt, gone);
        losses = {losses.first + (lost > 0 ? 1 : 0), losses.second + lost};
    }
    return losses;
}

int count_games_only_in(Database& database, UserId user, std::optional<CollectionId> collection) {
    return *database.value<int>(
        "WITH own AS (SELECT id FROM collections WHERE owner = ?1)"
        " SELECT count(*) FROM (SELECT 1 FROM ("
        "  SELECT game, collection FROM links WHERE collection IN own AND game NOT NULL"
        "  UNION ALL SELECT game, collection FROM reviews WHERE collection IN own)"
        " GROUP BY game HAVING min(ifnull(collection = ?2, 1)))",
        user, collection);
}

// The puzzles of one collection of the user's, or of all, in the homework of one class, or of any.
int count_set_as_homework(Database& database, UserId user, std::optional<CollectionId> collection,
                          std::optional<ClassId> class_id) {
    return *database.value<int>("SELECT count(DISTINCT puzzle) FROM collections AS c"
                                " CROSS JOIN links ON links.collection = c.id"
                                " JOIN assigned_puzzles USING (puzzle) JOIN assignments AS task"
                                " ON task.id = assignment WHERE owner = ?1 AND ifnull(c.id = ?2, 1)"
                                " AND ifnull(task.class = ?3, 1) AND pupil IS NOT ?1"
                                " AND (lent_from = c.id OR NOT (SELECT in_library FROM puzzles"
                                "  WHERE number = puzzle))",
                                user, collection, class_id);
}

ClassLosses losses_of_class(Database& database, ClassId id) {
    ClassLosses losses{id, classes::class_by_id(database, id).name};
    losses.pupils = database.count("class_members WHERE class = ? AND role = 'pupil'", id);
    losses.accounts =
        database.count("class_members WHERE class = ? AND role = 'pupil' AND made_here", id);
    losses.assignments = database.count("assignments WHERE class = ?", id);
    losses.tries = database.count(
        "assignments AS task CROSS JOIN runs ON runs.mode = ? AND subject = task.id"
        " JOIN attempts ON run = runs.id"
        " JOIN class_members AS seat ON seat.class = task.class AND seat.user = runs.user"
        " WHERE task.class = ? AND role = 'pupil' AND result != 'lapsed'",
        classes::homework_mode, id);
    std::tie(losses.deck_users, losses.deck_puzzles) = count_deck_losses(
        database, database.all<UserId>("SELECT user FROM class_members WHERE class = ?", id),
        {.class_id = id});
    return losses;
}

} // namespace

std::vector<DeckLoss> deck_losses(const Context& context, UserId user, CollectionId collection) {
    return context.pool.read([&](Database& database) {
        accounts::own_collection(database, collection, user);
        std::vector<DeckLoss> losses;
        for (const solving::Deck& deck : solving::decks_of(database, user)) {
            const int lost = deck.kind == solving::DeckKind::mistakes
                                 ? solving::count_mistakes_only_in(database, user, collection)
                                 : count_lost(database, user, deck.id, {.collection = collection});
            if (lost > 0)
                losses.push_back(
                    {deck.shown_name(), static_cast<int>(entries_of(database, deck).size()), lost});
        }
        return losses;
    });
}

CollectionLosses collection_losses(const Context& context, UserId user, CollectionId collection) {
    return context.pool.read([&](Database& database) {
        const std::int64_t puzzles = accounts::own_collection(database, collection, user).puzzles;
        const auto others = database.all<UserId>(
            "SELECT DISTINCT user FROM links JOIN deck_puzzles USING (puzzle)"
            " JOIN decks ON decks.id = deck WHERE links.collection = ? AND user != ?",
            collection, user);
        const auto [users, deck_puzzles] =
            count_deck_losses(database, others, {.collection = collection});
        return CollectionLosses{
            {.puzzles = puzzles,
             .games = count_games_only_in(database, user, collection),
             .linked_accounts = jobs::linked_sources(database, user, collection),
             .in_homework = count_set_as_homework(database, user, collection, {})},
            users,
            deck_puzzles};
    });
}

ClassLosses class_losses(const Context& context, classes::ClassKey key) {
    return context.pool.read([&](Database& database) {
        return losses_of_class(database, as_coach(database, key).class_);
    });
}

AccountLosses account_losses(const Context& context, const accounts::User& user) {
    return context.pool.read([&](Database& database) {
        AccountLosses losses{{.games = count_games_only_in(database, user.id, {}),
                              .linked_accounts = jobs::linked_sources(database, user.id)},
                             user.attempts,
                             database.count("decks WHERE user = ?", user.id)};
        for (const store::Collection& own : store::collections_owned_by(database, user.id)) {
            ++losses.collections;
            losses.puzzles += own.puzzles;
        }
        for (const classes::Member& member : classes::memberships_of(database, user.id)) {
            if (is_sole_coach(database, member)) {
                losses.classes.push_back(losses_of_class(database, member.class_));
            } else {
                losses.in_homework += count_set_as_homework(database, user.id, {}, member.class_);
            }
        }
        return losses;
    });
}

void erase_account(const Context& context, accounts::Accounts& accounts, accounts::Visitor& visitor,
                   const Farewell& farewell) {
    if (visitor.user.name && !farewell.password)
        throw Refusal(Fault::bad_input, "error.missing_field", {{"field", "password"}});
    accounts.erase(visitor, farewell.password.value_or(""), [&](Database& database, UserId user) {
        for (const classes::Member& member : classes::memberships_of(database, user)) {
            if (!is_sole_coach(database, member)) continue;
            if (!farewell.delete_classes && !classes::pupils_of(database, member.class_).empty()) {
                throw Refusal(Fault::conflict, "error.last_coach.of_class",
                              {{"class", classes::class_by_id(database, member.class_).name}});
            }
            classes::delete_class(database, member.class_, context.clock());
        }
    });
    library::erase_unheld_puzzles(context);
}

} // namespace tactix::personal
