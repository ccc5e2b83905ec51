#include "store/succession.hpp"

#include "store/collections.hpp"
#include "store/notes.hpp"
#include "store/records.hpp"

namespace tactix::store {
namespace {

struct Succession {
    PuzzleNumber earlier{};
    PuzzleNumber later{};
    std::optional<CollectionId> collection;
    std::optional<UserId> owner;
    // The earlier one stays in the library or in another collection.
    bool stays_elsewhere = false;
};

void pass_on_homework(Database& database, const Succession& change) {
    database.execute(
        "UPDATE assigned_puzzles AS given SET puzzle = ?2, (title, intro, lines) ="
        " (SELECT title, intro, lines FROM notes WHERE puzzle = ?2 AND collection = "
        "given.lent_from)"
        " WHERE puzzle = ?1 AND (lent_from = ?3 OR lent_from IS NULL AND ?4)"
        " AND NOT EXISTS (SELECT 1 FROM assigned_puzzles"
        "  WHERE assignment = given.assignment AND pupil IS given.pupil AND puzzle = ?2)"
        " AND NOT EXISTS (SELECT 1 FROM runs WHERE mode = 'homework' AND subject = given.assignment"
        "  AND user = ifnull(given.pupil, user) AND id IN (SELECT run FROM attempts WHERE puzzle = "
        "?1"
        "   UNION ALL SELECT run FROM open_attempts WHERE puzzle = ?1))",
        change.earlier, change.later, change.collection, !change.owner && !change.stays_elsewhere);
}

void pass_on_cards(Database& database, const Succession& change, std::string_view later_id) {
    for (const UserId user : database.all<UserId>(
             "SELECT user FROM cards WHERE puzzle = ?1 UNION SELECT user FROM decks"
             " WHERE id IN (SELECT deck FROM deck_puzzles WHERE puzzle = ?1)",
             change.earlier)) {
        if (user != change.owner &&
            (change.stays_elsewhere || !find_puzzle(database, later_id, {user})))
            continue;
        database.execute("UPDATE OR IGNORE cards SET puzzle = ?2 WHERE puzzle = ?1 AND user = ?3",
                         change.earlier, change.later, user);
        database.execute("UPDATE OR REPLACE deck_puzzles SET puzzle = ?2 WHERE puzzle = ?1"
                         " AND deck IN (SELECT id FROM decks WHERE user = ?3)",
                         change.earlier, change.later, user);
    }
}

} // namespace

bool is_placed(Database& database, PuzzleNumber number, std::optional<CollectionId> collection) {
    return collection
               ? database.any("links WHERE puzzle = ? AND collection = ?", number, collection)
               : database.any("puzzles WHERE number = ? AND in_library", number);
}

void supersede(Database& database, PuzzleNumber earlier, const puzzle::Record& record,
               std::optional<CollectionId> collection) {
    Transaction transaction(database);
    // A collection is in the order of its links.
    const auto place = database.value<std::int64_t>(
        "SELECT rowid FROM links WHERE puzzle = ? AND collection = ?", earlier, collection);
    withdraw_puzzle(database, earlier, collection);
    const PuzzleNumber later = import_one(database, record, collection);
    if (place) {
        database.execute("UPDATE OR IGNORE links SET rowid = ? WHERE puzzle = ? AND collection = ?",
                         place, later, collection);
    }
    const Succession change{earlier, later, collection, owner_of(database, collection),
                            is_placed(database, earlier, std::nullopt) ||
                                database.any("links WHERE puzzle = ?", earlier)};
    pass_on_homework(database, change);
    pass_on_cards(database, change, record.puzzle.id);
    transaction.commit();
}

} // namespace tactix::store
