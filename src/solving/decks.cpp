#include "solving/decks.hpp"

#include "accounts/access.hpp"
#include "judge/thresholds.hpp"
#include "solving/cards.hpp"

namespace tactix::solving {
namespace {

constexpr int new_mistakes_a_day = 20;

// The links of the positions in which the viewer went wrong.
constexpr std::string_view own_mistakes_sql =
    "FROM collections AS own CROSS JOIN links AS missed ON missed.collection = own.id"
    " WHERE ifnull(own.owner, 0) = :viewer AND own.owner IS NOT NULL AND missed.mark = 'missed'";

// A year of age counts as much as half a game's worth of chances. A game without a date counts as
// the newest, and a missed chance that has no score as an ordinary blunder.
// Those with a concrete reason come first. Of the others only blunders are taken, and any that the
// user has begun to learn.
std::string mistakes_sql() {
    return fmt::format(
        "SELECT puzzle, 0 AS cycles_done, iif(max(ifnull(concrete, 1)), 0, 1000)"
        " - max(ifnull(loss, 0.4) + ifnull(day - newest, 0) / 365) AS position"
        " FROM (SELECT puzzle, loss, concrete, day, max(day) OVER () AS newest"
        "  FROM (SELECT puzzle, loss, concrete, game {}) CROSS JOIN games ON game = games.id)"
        " AS made GROUP BY puzzle"
        " HAVING max(ifnull(concrete, 1)) OR max(loss) >= {}"
        "  OR EXISTS (SELECT 1 FROM cards WHERE user = :viewer AND puzzle = made.puzzle)",
        own_mistakes_sql, judge::blunder_loss);
}

// Selects from some `entries` of decks, their playable puzzles and the user's cards for those.
store::Statement select_playable(Database& database, UserId user, std::string_view columns,
                                 std::string_view entries, std::string_view rest = "") {
    const store::Filter playable{.viewer = {user}};
    store::Statement rows = database.query(
        fmt::format("SELECT {} FROM ({}) AS d"
                    " LEFT JOIN cards ON cards.user = :viewer AND cards.puzzle = d.puzzle"
                    " CROSS JOIN puzzles AS p ON p.number = d.puzzle WHERE {} {}",
                    columns, entries, filter_sql(playable), rest));
    bind_filter(rows, playable);
    return rows;
}

store::Statement select_from_deck(Database& database, const Deck& deck, std::string_view columns) {
    const bool is_stored = deck.kind != DeckKind::mistakes;
    store::Statement rows = select_playable(
        database, deck.user, columns,
        is_stored ? "SELECT * FROM deck_puzzles WHERE deck = :deck" : mistakes_sql(),
        "ORDER BY position, d.puzzle");
    if (is_stored) rows.bind(":deck", deck.id);
    return rows;
}

int count_mistakes_begun_today(Database& database, UserId user, std::int64_t now) {
    return *database
                .query(fmt::format(
                    "SELECT count(*) FROM cards WHERE user = :viewer AND reviewed_at >= :since"
                    " AND puzzle IN (SELECT puzzle {}) AND (SELECT min(finished_at) FROM attempts"
                    "  WHERE user = :viewer AND puzzle = cards.puzzle AND mode IN ({})"
                    "  AND result != 'lapsed') BETWEEN :since AND :now",
                    own_mistakes_sql, Mode::sql_with(&ModeRules::reviews)))
                .bind(":viewer", user)
                .bind(":since", now - training_day_ms)
                .bind(":now", now)
                .first<int>();
}

void add_to_standing_deck(Database& database, UserId user, DeckKind kind, PuzzleNumber puzzle,
                          std::int64_t now) {
    Deck deck = deck_by_key(database, user, base::word(kind));
    if (deck.id == DeckId{}) deck.id = database.insert<DeckId>("decks", deck);
    add_to_deck(database, deck.id, puzzle, now);
}

void remove_from_standing_deck(Database& database, UserId user, DeckKind kind,
                               PuzzleNumber puzzle) {
    database.execute("DELETE FROM deck_puzzles WHERE puzzle = ?"
                     " AND deck IN (SELECT id FROM decks WHERE user = ? AND kind = ?)",
                     puzzle, user, kind);
}

} // namespace

std::vector<Deck> decks_of(Database& database, UserId user) {
    std::vector<Deck> decks{{.user = user, .kind = DeckKind::failed},
                            {.user = user, .kind = DeckKind::starred}};
    for (Deck& deck : database.all<Deck>("SELECT * FROM decks WHERE user = ? ORDER BY id", user)) {
        Deck& place = deck.is_standing() ? *std::ranges::find(decks, deck.kind, &Deck::kind)
                                         : decks.emplace_back();
        place = std::move(deck);
    }
    decks.push_back(
        {.user = user, .kind = DeckKind::mistakes, .drawn_from = {.mark = store::Mark::missed}});
    return decks;
}

Deck deck_by_key(Database& database, UserId user, std::string_view key) {
    const auto decks = decks_of(database, user);
    const auto found = std::ranges::find(decks, key, &Deck::key);
    if (found == decks.end()) throw Refusal(Fault::not_found, "error.no_such_deck");
    return *found;
}

std::vector<DeckEntry> entries_of(Database& database, const Deck& deck) {
    return select_from_deck(database, deck, "d.puzzle, cycles_done, due_at").all<DeckEntry>();
}

std::vector<std::string> puzzle_ids_of(Database& database, const Deck& deck) {
    return select_from_deck(database, deck, "p.id").all<std::string>();
}

std::vector<DeckEntry> entries_for_today(Database& database, const Deck& deck,
                                         std::vector<DeckEntry> entries, std::int64_t now) {
    if (deck.kind != DeckKind::mistakes) return entries;
    int left = new_mistakes_a_day - count_mistakes_begun_today(database, deck.user, now);
    std::erase_if(entries, [&](const DeckEntry& entry) { return !entry.due_at && left-- <= 0; });
    return entries;
}

Due count_due(Database& database, UserId user, std::int64_t now) {
    return *select_playable(
                database, user,
                "count(*) FILTER (WHERE due_at <= :now) AS due,"
                " min(due_at) FILTER (WHERE due_at > :now) - :now AS next_due_in_ms",
                "SELECT puzzle FROM cards AS card WHERE user = :viewer AND ("
                " EXISTS (SELECT 1 FROM decks CROSS JOIN deck_puzzles ON deck = decks.id"
                "  WHERE decks.user = :viewer AND kind != 'woodpecker' AND puzzle = card.puzzle) OR"
                " EXISTS (SELECT 1 FROM links CROSS JOIN collections ON collections.id = collection"
                "  WHERE puzzle = card.puzzle AND mark = 'missed' AND owner = :viewer))")
                .bind(":now", now)
                .first<Due>();
}

void add_to_deck(Database& database, DeckId deck, PuzzleNumber puzzle, std::int64_t position) {
    database.execute("INSERT OR IGNORE INTO deck_puzzles (deck, puzzle, position) VALUES (?, ?, ?)",
                     deck, puzzle, position);
}

bool is_own_mistake(Database& database, UserId user, PuzzleNumber puzzle) {
    return database.any("links JOIN collections ON id = collection WHERE puzzle = ? AND mark = "
                        "'missed' AND owner = ?",
                        puzzle, user);
}

int count_mistakes_only_in(Database& database, UserId user, CollectionId collection) {
    const std::string only_there = fmt::format("SELECT puzzle FROM ({}) INTERSECT SELECT puzzle {} "
                                               "GROUP BY puzzle HAVING min(own.id = :collection)",
                                               mistakes_sql(), own_mistakes_sql);
    return *select_playable(database, user, "count(*)", only_there)
                .bind(":collection", collection)
                .first<int>();
}

bool is_starred(Database& database, UserId user, PuzzleNumber puzzle) {
    return database.any("decks CROSS JOIN deck_puzzles ON deck = id WHERE user = ? AND kind = "
                        "'starred' AND puzzle = ?",
                        user, puzzle);
}

void set_starred(const Context& context, UserId user, std::string_view puzzle_id, bool starred) {
    context.pool.write([&](Database& database) {
        const PuzzleNumber puzzle = accounts::visible_puzzle(database, puzzle_id, user).number;
        starred ? add_to_standing_deck(database, user, DeckKind::starred, puzzle, context.clock())
                : remove_from_standing_deck(database, user, DeckKind::starred, puzzle);
    });
}

void keep_as_failed(Database& database, const Attempt& attempt) {
    add_to_standing_deck(database, attempt.user, DeckKind::failed, attempt.puzzle,
                         attempt.ending->finished_at);
    make_card_due(database, attempt);
}

void forget_failure(Database& database, const Attempt& attempt) {
    for (const Attempt& other :
         database.all<Attempt>("SELECT * FROM attempt_log WHERE user = ? AND puzzle = ?",
                               attempt.user, attempt.puzzle)) {
        const bool is_failure = other.was_failed() || other.ended_as(Result::timed_out);
        if (is_failure && (other.mode == attempt.mode || other.mode->keeps_failures)) return;
    }
    remove_from_standing_deck(database, attempt.user, DeckKind::failed, attempt.puzzle);
    forget_card_made_by(database, attempt);
}

} // namespace tactix::solving
