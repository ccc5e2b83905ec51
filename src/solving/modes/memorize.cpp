#include "solving/cards.hpp"
#include "solving/decks.hpp"
#include "solving/log.hpp"
#include "solving/request.hpp"

// The puzzles of a deck: spaced by how well they are remembered, or in cycles, each a run.
namespace tactix::solving {
namespace {

std::string scope_of_deck(const AttemptRequest& request) {
    return "deck " + request.deck;
}

// A puzzle has one schedule, so its review is the same whichever spaced deck asks for it.
bool is_same_review(const Attempt& wanted, const Attempt& open) {
    return open.puzzle == wanted.puzzle && !open.cycle && !wanted.cycle;
}

// The longest overdue comes first, and puzzles never reviewed after all that are due.
PuzzleNumber most_overdue(const std::vector<DeckEntry>& entries, std::int64_t now) {
    const DeckEntry next = std::ranges::min(entries, {}, [&](const DeckEntry& entry) {
        return std::pair(entry.due_at.value_or(now), !entry.due_at);
    });
    if (next.due_at <= now) return next.puzzle;
    const std::int64_t minutes = (*next.due_at - now + minute_ms - 1) / minute_ms;
    out_of_puzzles(minutes * minute_ms > relearn_after_ms ? "error.nothing_due"
                                                          : "error.nothing_due.soon",
                   {{"minutes", minutes}});
}

void take_from_deck(const NewAttempt& opening) {
    const auto& [context, database, user, request, attempt] = opening;
    Deck deck = deck_by_key(database, user.id, request.deck);
    const auto entries =
        entries_for_today(database, deck, entries_of(database, deck), attempt.started_at);
    if (entries.empty()) out_of_puzzles("error.nothing_due.empty_deck");
    attempt.deck = deck.id;
    attempt.drawn_from = deck.drawn_from;
    if (deck.kind != DeckKind::woodpecker) {
        attempt.puzzle = most_overdue(entries, attempt.started_at);
        return;
    }
    const auto is_to_do = [&](const DeckEntry& entry) { return entry.cycles_done < deck.cycle; };
    if (std::ranges::none_of(entries, is_to_do))
        database.execute("UPDATE decks SET cycle = ? WHERE id = ?", ++deck.cycle, deck.id);
    attempt.puzzle = std::ranges::find_if(entries, is_to_do)->puzzle;
    attempt.cycle = deck.cycle;
    attempt.run = run_of(
        database, {user.id, attempt.mode, format_as(deck.id), deck.cycle, attempt.started_at});
}

void note_review(Database& database, const Attempt& attempt, rating::Grade grade) {
    if (attempt.cycle) {
        database.execute("UPDATE deck_puzzles SET cycles_done = ? WHERE deck = ? AND puzzle = ?",
                         attempt.cycle, attempt.deck, attempt.puzzle);
    } else {
        review_card(database, attempt, grade, attempt.ending->finished_at);
    }
}

const Mode memorize = Mode::add({
    .name = "memorize",
    .breaks = true,
    .defences = Defences::in_turn,
    .named_puzzles = true,
    .reviews = true,
    .in_plan = true,
    .scope = scope_of_deck,
    .resumes = is_same_review,
    .take = take_from_deck,
    .ended = note_review,
    .overturned = review_again,
});

} // namespace
} // namespace tactix::solving
