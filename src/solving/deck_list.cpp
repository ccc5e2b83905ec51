#include "solving/deck_list.hpp"

#include "accounts/access.hpp"
#include "store/draw.hpp"

namespace tactix::solving {
namespace {

constexpr int max_decks = 50;

int left_in_cycle(const Deck& deck, const std::vector<DeckEntry>& entries) {
    return static_cast<int>(std::ranges::count_if(
        entries, [&](const DeckEntry& entry) { return entry.cycles_done < deck.cycle; }));
}

// Oldest first. `left` is how many puzzles the cycle under way still has.
std::vector<Cycle> cycles_of(Database& database, const Deck& deck, int left) {
    return database.all<Cycle>(
        "SELECT round AS number, count(*) AS done, count(*) + (round = ?3) * ?4 AS total,"
        " sum(result IN ('solved', 'overturned')) AS solved, sum(time_ms) AS time_ms,"
        " round != ?3 OR ?4 = 0 AS finished FROM runs CROSS JOIN attempt_log ON run = runs.id"
        " WHERE runs.user = ?1 AND subject = ?2 AND deck = ?2 AND result != 'lapsed'"
        " GROUP BY round ORDER BY round",
        deck.user, deck.id, deck.cycle, left);
}

DeckSummary summarise_deck(Database& database, const Deck& deck, std::int64_t now) {
    const auto entries = entries_of(database, deck);
    DeckSummary summary{
        .id = deck.key(), .name = deck.shown_name(), .size = static_cast<int>(entries.size())};
    if (deck.kind == DeckKind::woodpecker) {
        const int left = left_in_cycle(deck, entries);
        summary.schedule = deck.kind;
        summary.due = left > 0 ? left : summary.size;
        summary.cycles = cycles_of(database, deck, left);
        return summary;
    }
    for (const DeckEntry& entry : entries_for_today(database, deck, entries, now)) {
        if (!entry.due_at) {
            ++summary.fresh;
        } else if (*entry.due_at <= now) {
            ++summary.due;
        } else if (!summary.next_review || entry.due_at < summary.next_review) {
            summary.next_review = entry.due_at;
        }
    }
    return summary;
}

} // namespace

std::vector<DeckSummary> summarise_decks(Database& database, UserId user, std::int64_t now) {
    std::vector<DeckSummary> summaries;
    for (const Deck& deck : decks_of(database, user))
        summaries.push_back(summarise_deck(database, deck, now));
    if (summaries.back().size == 0) summaries.pop_back();
    return summaries;
}

std::vector<DeckSummary> list_decks(const Context& context, UserId user) {
    return context.pool.read(
        [&](Database& database) { return summarise_decks(database, user, context.clock()); });
}

DeckSummary make_deck(const Context& context, UserId user, const DeckRequest& request) {
    Deck deck{.user = user,
              .kind = request.schedule,
              .name = request.name,
              .drawn_from = {request.filter.collection, request.filter.mark}};
    std::vector<PuzzleNumber> puzzles;
    context.pool.read([&](Database& database) {
        if (!request.copy_of) {
            const store::Filter filter = accounts::visible_filter(database, request.filter, user);
            puzzles = store::Draw(database, filter, {.seed = context.random()}).any(request.size);
            return;
        }
        const Deck original = deck_by_key(database, user, *request.copy_of);
        deck.drawn_from = original.drawn_from;
        for (const DeckEntry& entry : entries_of(database, original)) {
            if (std::ssize(puzzles) < request.size) puzzles.push_back(entry.puzzle);
        }
    });
    if (puzzles.empty()) throw Refusal(Fault::bad_input, "error.no_match.deck");
    return context.pool.write([&](Database& database) {
        if (std::ranges::count(decks_of(database, user), false, &Deck::is_standing) >= max_decks) {
            throw Refusal(Fault::conflict, "error.too_many.decks", {{"most", max_decks}});
        }
        deck.id = database.insert<DeckId>("decks", deck);
        for (std::int64_t position = 0; const PuzzleNumber puzzle : puzzles)
            add_to_deck(database, deck.id, puzzle, position++);
        return summarise_deck(database, deck, context.clock());
    });
}

void discard_deck(const Context& context, UserId user, std::string_view key) {
    context.pool.write([&](Database& database) {
        const Deck deck = deck_by_key(database, user, key);
        if (deck.is_standing())
            throw Refusal(Fault::bad_input, "error.standing_deck", {{"deck", key}});
        database.execute("DELETE FROM decks WHERE id = ?", deck.id);
    });
}

std::optional<Cycle> cycle_of(Database& database, const Attempt& attempt) {
    const auto deck = database.first<Deck>("SELECT * FROM decks WHERE id = ?", attempt.deck);
    if (!deck) return std::nullopt;
    const auto cycles =
        cycles_of(database, *deck, left_in_cycle(*deck, entries_of(database, *deck)));
    const auto found = std::ranges::find(cycles, attempt.cycle, &Cycle::number);
    return found == cycles.end() ? std::nullopt : std::optional(*found);
}

} // namespace tactix::solving
