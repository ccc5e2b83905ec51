#include "solving/decks.hpp"

#include "accounts/access.hpp"
#include "solving/cards.hpp"
#include "solving/own_mistakes.hpp"

namespace tactix::solving {
namespace {

constexpr int new_mistakes_a_day = 20;

// The user's cards that are in a deck which is scheduled by them.
constexpr std::string_view scheduled_cards_sql =
    "SELECT puzzle FROM cards AS card WHERE user = :viewer AND ("
    " EXISTS (SELECT 1 FROM decks CROSS JOIN deck_puzzles ON deck = decks.id"
    "  WHERE decks.user = :viewer AND kind != 'woodpecker' AND puzzle = card.puzzle) OR"
    " EXISTS (SELECT 1 FROM links CROSS JOIN collections ON collections.id = collection"
    "  WHERE puzzle = card.puzzle AND mark = 'missed' AND owner = :viewer))";

// Selects from some `entries` of decks, their playable puzzles and the user's cards for those.
store::Statement select_playable(Database& database, UserId user, std::string_view columns,
                                 std::string_view entries, std::string_view rest = "") {
    const store::Filter playable{.viewer = {user}};
    store::Statement rows = database.query(
        fmt::format("SELECT {} FROM ({}) AS d"
                    " LEFT JOIN cards ON cards.user = :viewer AND cards.puzzle = d.puzzle"
                    " WHERE NOT EXISTS (SELECT 1 FROM puzzles AS p INDEXED BY restricted_puzzles"
                    "  WHERE p.number = d.puzzle AND (retired OR NOT in_library) AND NOT ({})) {}",
                    columns, entries, filter_sql(playable), rest));
    bind_filter(rows, playable);
    return rows;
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
    if (deck.kind == DeckKind::mistakes) {
        const std::vector<OwnMistake> mistakes = own_mistakes(database, deck.user);
        return {mistakes.begin(), mistakes.end()};
    }
    return select_playable(database, deck.user, "d.puzzle, cycles_done, due_at",
                           "SELECT * FROM deck_puzzles WHERE deck = :deck",
                           "ORDER BY position, d.puzzle")
        .bind(":deck", deck.id)
        .all<DeckEntry>();
}

std::vector<std::string> puzzle_ids_of(Database& database, const Deck& deck) {
    return base::transformed(entries_of(database, deck), [&](const DeckEntry& entry) {
        return *database.value<std::string>("SELECT id FROM puzzles WHERE number = ?",
                                            entry.puzzle);
    });
}

std::vector<DeckEntry> entries_for_today(Database& database, const Deck& deck,
                                         std::vector<DeckEntry> entries, std::int64_t now) {
    if (deck.kind != DeckKind::mistakes) return entries;
    int left = new_mistakes_a_day - count_mistakes_begun_today(database, deck.user, now);
    std::erase_if(entries, [&](const DeckEntry& entry) { return !entry.due_at && left-- <= 0; });
    return entries;
}

Due count_due(Database& database, UserId user, std::int64_t now) {
    return *select_playable(database, user,
                            "count(*) FILTER (WHERE due_at <= :now) AS due,"
                            " min(due_at) FILTER (WHERE due_at > :now) - :now AS next_due_in_ms",
                            scheduled_cards_sql)
                .bind(":now", now)
                .first<Due>();
}

std::vector<PuzzleNumber> due_puzzles(Database& database, UserId user, std::int64_t now) {
    return select_playable(database, user, "d.puzzle", scheduled_cards_sql,
                           "AND due_at <= :now ORDER BY due_at, d.puzzle")
        .bind(":now", now)
        .all<PuzzleNumber>();
}

Deck spaced_deck_with(Database& database, UserId user, PuzzleNumber puzzle) {
    const std::vector<Deck> decks = decks_of(database, user);
    if (is_own_mistake(database, user, puzzle)) return decks.back();
    return *std::ranges::find_if(decks, [&](const Deck& deck) {
        return deck.kind != DeckKind::woodpecker &&
               database.any("deck_puzzles WHERE deck = ? AND puzzle = ?", deck.id, puzzle);
    });
}

void add_to_deck(Database& database, DeckId deck, PuzzleNumber puzzle, std::int64_t position) {
    database.execute("INSERT OR IGNORE INTO deck_puzzles (deck, puzzle, position) VALUES (?, ?, ?)",
                     deck, puzzle, position);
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
