#include "store/decks.hpp"

#include "store/filter.hpp"

#include <fmt/core.h>

namespace tactix::store {
namespace {

Deck read_deck(Columns& columns) {
    Deck deck;
    columns.into(deck.id, deck.user, deck.kind, deck.name, deck.cycle, deck.drawn_from.collection);
    deck.drawn_from.mark = parse_mark(columns.next<std::string_view>());
    return deck;
}

DeckEntry read_deck_entry(Columns& columns) {
    DeckEntry entry;
    columns.into(entry.puzzle, entry.cycles_done, entry.due_at);
    return entry;
}

Card read_card(Columns& columns) {
    Card card;
    columns.into(card.memory.stability, card.memory.difficulty, card.reviewed_at, card.due_at);
    return card;
}

std::pair<std::string, Card> read_named_card(Columns& columns) {
    auto puzzle = columns.next<std::string>();
    return {std::move(puzzle), read_card(columns)};
}

CycleTotals read_cycle_totals(Columns& columns) {
    CycleTotals totals;
    columns.into(totals.number, totals.done, totals.solved, totals.time_ms);
    return totals;
}

// The links of the positions in which the viewer went wrong.
constexpr std::string_view own_mistakes_sql =
    "FROM collections AS own CROSS JOIN links AS missed ON missed.collection = own.id "
    "WHERE ifnull(own.owner, 0) = :viewer AND own.owner IS NOT NULL AND missed.mark = 'missed'";

// A year of age counts as much as half a game's worth of chances. A game without a date counts as
// the newest, and a chance that was missed before mistakes were scored as an ordinary blunder.
std::string mistakes_sql() {
    return fmt::format(
        "SELECT puzzle, 0 AS cycles_done, -max(ifnull(loss, 0.4) + ifnull(day - newest, 0) / 365) "
        "AS position FROM (SELECT puzzle, loss, day, max(day) OVER () AS newest FROM games "
        "JOIN (SELECT puzzle, loss, game {}) ON game = games.id) GROUP BY puzzle",
        own_mistakes_sql);
}

// Selects from some entries of decks, their playable puzzles and the user's cards for those.
Statement select_playable(Database& database, std::int64_t user, std::string_view columns,
                          std::string_view entries, std::string_view rest = "") {
    const Filter playable{.viewer = {.user = user}};
    Statement rows = database.query(
        fmt::format("SELECT {} FROM ({}) AS d"
                    " LEFT JOIN cards ON cards.user = :viewer AND cards.puzzle = d.puzzle"
                    " CROSS JOIN puzzles AS p ON p.number = d.puzzle WHERE {} {}",
                    columns, entries, filter_sql(playable), rest));
    bind_filter(rows, playable);
    return rows;
}

Statement select_from_deck(Database& database, const Deck& deck, std::string_view columns) {
    const std::string_view order = "ORDER BY position, d.puzzle";
    if (deck.kind == DeckKind::mistakes)
        return select_playable(database, deck.user, columns, mistakes_sql(), order);
    Statement rows = select_playable(database, deck.user, columns,
                                     "SELECT * FROM deck_puzzles WHERE deck = :deck", order);
    rows.bind(":deck", deck.id);
    return rows;
}

} // namespace

std::int64_t add_deck(Database& database, const Deck& deck) {
    database.execute(
        "INSERT INTO decks (user, kind, name, collection, mark) VALUES (?, ?, ?, ?, ?)", deck.user,
        word(deck.kind), deck.name, deck.drawn_from.collection, deck.drawn_from.mark_name());
    return database.last_insert_id();
}

void delete_deck(Database& database, std::int64_t deck) {
    database.execute("DELETE FROM decks WHERE id = ?", deck);
}

std::vector<Deck> decks_of(Database& database, std::int64_t user) {
    return all_rows(database.query("SELECT id, user, kind, name, cycle, collection, mark FROM "
                                   "decks WHERE user = ? ORDER BY id",
                                   user),
                    read_deck);
}

void add_to_deck(Database& database, std::int64_t deck, std::int64_t puzzle,
                 std::int64_t position) {
    database.execute("INSERT OR IGNORE INTO deck_puzzles (deck, puzzle, position) VALUES (?, ?, ?)",
                     deck, puzzle, position);
}

void remove_from_deck(Database& database, std::int64_t deck, std::int64_t puzzle) {
    database.execute("DELETE FROM deck_puzzles WHERE deck = ? AND puzzle = ?", deck, puzzle);
}

bool is_starred(Database& database, std::int64_t user, std::int64_t puzzle) {
    return database
        .query("SELECT 1 FROM decks JOIN deck_puzzles ON deck = id WHERE user = ? AND kind = "
               "'starred' AND puzzle = ?",
               user, puzzle)
        .next();
}

std::vector<DeckEntry> deck_entries(Database& database, const Deck& deck) {
    return all_rows(select_from_deck(database, deck, "d.puzzle, cycles_done, due_at"),
                    read_deck_entry);
}

std::vector<std::string> deck_puzzle_ids(Database& database, const Deck& deck) {
    return all_rows(select_from_deck(database, deck, "p.id"), single<std::string>);
}

int count_mistakes_only_in(Database& database, std::int64_t user, std::int64_t collection) {
    Statement row = select_playable(
        database, user, "count(*)",
        fmt::format("SELECT puzzle {} GROUP BY puzzle HAVING min(own.id = :collection)",
                    own_mistakes_sql));
    row.bind(":collection", collection).next();
    return row.get<int>(0);
}

bool is_own_mistake(Database& database, std::int64_t user, std::int64_t puzzle) {
    return database
        .query("SELECT 1 FROM links JOIN collections ON id = collection"
               " WHERE puzzle = ? AND mark = 'missed' AND owner = ?",
               puzzle, user)
        .next();
}

int count_mistakes_begun(Database& database, std::int64_t user, std::int64_t since,
                         std::int64_t until) {
    Statement row = database.query(
        fmt::format("SELECT count(*) FROM cards WHERE user = :viewer AND reviewed_at >= :time AND "
                    "puzzle IN (SELECT puzzle {}) AND (SELECT min(finished_at) FROM attempts "
                    "WHERE user = :viewer AND puzzle = cards.puzzle AND mode = 'memorize' AND "
                    "result != 'lapsed') BETWEEN :time AND :until",
                    own_mistakes_sql));
    row.bind(":viewer", user).bind(":time", since).bind(":until", until).next();
    return row.get<int>(0);
}

std::optional<Card> find_card(Database& database, std::int64_t user, std::int64_t puzzle) {
    return first_row(database.query("SELECT stability, difficulty, reviewed_at, due_at FROM cards "
                                    "WHERE user = ? AND puzzle = ?",
                                    user, puzzle),
                     read_card);
}

void save_card(Database& database, std::int64_t user, std::int64_t puzzle, const Card& card) {
    database.execute("INSERT OR REPLACE INTO cards (user, puzzle, stability, difficulty, "
                     "reviewed_at, due_at) VALUES (?, ?, ?, ?, ?, ?)",
                     user, puzzle, card.memory.stability, card.memory.difficulty, card.reviewed_at,
                     card.due_at);
}

void delete_card(Database& database, std::int64_t user, std::int64_t puzzle) {
    database.execute("DELETE FROM cards WHERE user = ? AND puzzle = ?", user, puzzle);
}

std::vector<std::pair<std::string, Card>> cards_of(Database& database, std::int64_t user) {
    return all_rows(
        database.query("SELECT id, stability, difficulty, reviewed_at, due_at FROM cards "
                       "JOIN puzzles ON number = puzzle WHERE user = ? ORDER BY due_at",
                       user),
        read_named_card);
}

Due count_due(Database& database, std::int64_t user, std::int64_t now) {
    Statement row = select_playable(
        database, user,
        "count(*) FILTER (WHERE due_at <= :now), min(due_at) FILTER (WHERE due_at > :now)",
        "SELECT puzzle FROM cards AS card WHERE user = :viewer AND ("
        "EXISTS (SELECT 1 FROM decks CROSS JOIN deck_puzzles ON deck = decks.id "
        "WHERE decks.user = :viewer AND kind != 'woodpecker' AND puzzle = card.puzzle) OR "
        "EXISTS (SELECT 1 FROM links CROSS JOIN collections ON collections.id = collection "
        "WHERE puzzle = card.puzzle AND mark = 'missed' AND owner = :viewer))");
    row.bind(":now", now).next();
    return {.now = row.get<int>(0), .next_at = row.get<std::optional<std::int64_t>>(1)};
}

void begin_cycle(Database& database, std::int64_t deck, int cycle) {
    database.execute("UPDATE decks SET cycle = ? WHERE id = ?", cycle, deck);
}

void mark_done_in_cycle(Database& database, std::int64_t deck, std::int64_t puzzle, int cycle) {
    database.execute("UPDATE deck_puzzles SET cycles_done = ? WHERE deck = ? AND puzzle = ?", cycle,
                     deck, puzzle);
}

std::vector<CycleTotals> cycle_totals(Database& database, std::int64_t deck) {
    // Format 1 did not keep when an attempt that timed out was left.
    return all_rows(
        database.query("SELECT round, count(*), "
                       "sum(ifnull(o.new_result, result) IN ('solved', 'overturned')), "
                       "sum(iif(result = 'timed_out' AND paused_ms = 0, 0, "
                       "finished_at - a.started_at - paused_ms)) "
                       "FROM runs JOIN attempts AS a ON run = runs.id "
                       "LEFT JOIN overturns AS o ON o.attempt = a.id "
                       "WHERE runs.mode = 'memorize' AND subject = ? AND result != 'lapsed' "
                       "GROUP BY round ORDER BY round",
                       deck),
        read_cycle_totals);
}

} // namespace tactix::store
