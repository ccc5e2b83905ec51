#pragma once

#include "solving/attempt.hpp"

// How well a user remembers a puzzle, whichever of their decks it is in.
namespace tactix::solving {

inline constexpr std::int64_t relearn_after_ms = 10 * minute_ms;

// A training day is shorter than a day, so that somebody who trains each evening is never too
// early.
inline constexpr std::int64_t training_day_ms = 18 * hour_ms;

struct Card {
    double stability = 0;
    double difficulty = 0;
    std::int64_t reviewed_at = 0;
    std::int64_t due_at = 0;
};
BOOST_DESCRIBE_STRUCT(Card, (), (stability, difficulty, reviewed_at, due_at))

// It is then not asked for three weeks, which takes at least two successes on different days.
constexpr bool is_mastered(double stability) {
    return stability >= 21;
}

// What a review with that grade makes of a card, or of none.
Card reviewed_card(const std::optional<Card>& card, rating::Grade grade, std::int64_t now);

// A puzzle of a deck, with when its card is due.
struct DeckEntry {
    PuzzleNumber puzzle{};
    int cycles_done = 0;
    std::optional<std::int64_t> due_at; // none until the first review
};
BOOST_DESCRIBE_STRUCT(DeckEntry, (), (puzzle, cycles_done, due_at))

// These are about the card of the attempt's user and puzzle.

std::optional<Card> find_card(Database& database, const Attempt& attempt);

// Schedules it by a review with that grade.
void review_card(Database& database, const Attempt& attempt, rating::Grade grade, std::int64_t now);

// For ModeRules::overturned: reviews it anew, if the failure was its last review.
void review_again(Database& database, const Attempt& attempt, std::int64_t now,
                  std::vector<words::Message>& news);

// For a failure outside a review, and for one that has been overturned.
void make_card_due(Database& database, const Attempt& failure);
void forget_card_made_by(Database& database, const Attempt& overturned);

} // namespace tactix::solving
