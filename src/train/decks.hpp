#pragma once

#include "store/attempts.hpp"
#include "store/decks.hpp"
#include "store/filter.hpp"
#include "train/context.hpp"

// Memorize. Users name a deck by its key: "failed", "starred", "mistakes", or the id of one that
// they made.
namespace tactix::train {

inline constexpr int new_mistakes_a_day = 20;
inline constexpr int max_decks = 50;

struct Cycle {
    store::CycleTotals totals;
    int remaining = 0;
};

struct DeckSummary {
    std::string key;
    store::Deck deck;
    int size = 0;
    int due = 0;
    int fresh = 0; // never reviewed
    std::optional<std::int64_t> next_review;
    std::vector<Cycle> cycles;
};

struct DeckRequest {
    std::string name;
    bool woodpecker = false;
    store::Filter filter;
    std::optional<std::string> copy_of;
    int size = 0;
};

std::vector<DeckSummary> list_decks(const Context& context, std::int64_t user);
DeckSummary make_deck(const Context& context, std::int64_t user, const DeckRequest& request);
void discard_deck(const Context& context, std::int64_t user, std::string_view key);
void set_starred(const Context& context, std::int64_t user, std::string_view puzzle_id,
                 bool starred);

// The rest serve attempts, inside their transactions.

// A standing deck has the id 0 until it is stored, with its first puzzle.
store::Deck deck_by_key(store::Database& database, std::int64_t user, std::string_view key);

// The puzzle to review next. Begins a Woodpecker deck's next cycle if the last one is through.
std::int64_t next_in_deck(store::Database& database, store::Deck& deck, std::int64_t now);

// Schedules the attempt's puzzle by a review with that grade.
void review_card(store::Database& database, const store::Attempt& attempt, rating::Grade grade,
                 std::int64_t now);
bool is_last_review(store::Database& database, const store::Attempt& attempt);
// The same anew, once the failure that was its last review has been overturned.
void review_again(store::Database& database, const store::Attempt& attempt, std::int64_t now);

// Puts the puzzle of an attempt that has ended into the failed deck, due at once.
void keep_as_failed(store::Database& database, const store::Attempt& attempt);
void keep_if_failed(store::Database& database, const store::Attempt& attempt, rating::Grade grade);

// Undoes that, as far as it can be, for a failure that has been overturned.
void forget_failure(store::Database& database, const store::Attempt& attempt, std::int64_t now);

// The cycle that an attempt belongs to, unless its deck has been deleted.
std::optional<Cycle> cycle_of(store::Database& database, const store::Attempt& attempt);

} // namespace tactix::train
