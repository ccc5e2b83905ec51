#include "store/runs.hpp"
#include "train/decks.hpp"
#include "train/mode.hpp"

// The puzzles of a deck: spaced by how well they are remembered, or in cycles, each a run.
namespace tactix::train {
namespace {

std::string scope_of_deck(const AttemptRequest& request) {
    return "deck " + request.deck;
}

// A puzzle has one schedule, so its review is the same whichever spaced deck asks for it.
bool is_same_review(const store::Attempt& wanted, const store::Attempt& open) {
    return open.puzzle == wanted.puzzle && !open.cycle && !wanted.cycle;
}

void take_from_deck(const Opening& opening) {
    const auto& [context, database, user, request, attempt] = opening;
    store::Deck deck = deck_by_key(database, user.id, request.deck);
    attempt.puzzle = next_in_deck(database, deck, attempt.started_at);
    attempt.deck = deck.id;
    attempt.drawn_from = deck.drawn_from;
    if (deck.kind != store::DeckKind::woodpecker) return;
    attempt.cycle = deck.cycle;
    attempt.run = store::run_of(
        database, {.user = user.id, .mode = attempt.mode, .subject = deck.id, .round = deck.cycle},
        attempt.started_at);
}

void note_review(store::Database& database, const store::Attempt& attempt, rating::Grade grade) {
    if (attempt.cycle) {
        store::mark_done_in_cycle(database, *attempt.deck, attempt.puzzle, *attempt.cycle);
    } else {
        review_card(database, attempt, grade, attempt.ending->at);
    }
}

} // namespace

extern const ModeRules memorize_rules{
    .title = "Memorize",
    .breaks = true,
    .named_puzzles = true,
    .scope = scope_of_deck,
    .resumes = is_same_review,
    .take = take_from_deck,
    .ended = note_review,
    .overturned = review_again,
};

} // namespace tactix::train
