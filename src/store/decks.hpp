#pragma once

#include "rating/fsrs.hpp"
#include "store/columns.hpp"
#include "store/database.hpp"
#include "store/filter.hpp"

// A user's decks, and what the user remembers. Puzzles that are retired, or that the user may no
// longer see, stay in their decks but are left out of every answer here.
namespace tactix::store {

// The deck of mistakes is never stored: it is read from the user's collections.
enum class DeckKind { failed, starred, spaced, woodpecker, mistakes };
template <>
inline constexpr std::array<std::string_view, 5> words<DeckKind>{"failed", "starred", "spaced",
                                                                 "woodpecker", "mistakes"};

struct Deck {
    std::int64_t id = 0;
    std::int64_t user = 0;
    DeckKind kind = DeckKind::spaced;
    std::string name;
    int cycle = 1; // of a Woodpecker deck: the one under way
    Preference drawn_from;
};

struct Card {
    rating::Memory memory;
    std::int64_t reviewed_at = 0;
    std::int64_t due_at = 0;
};

struct DeckEntry {
    std::int64_t puzzle = 0;
    int cycles_done = 0;
    std::optional<std::int64_t> due_at; // none until the first review
};

struct CycleTotals {
    int number = 0;
    int done = 0;
    int solved = 0;
    std::int64_t time_ms = 0;
};

// Returns the new id.
std::int64_t add_deck(Database& database, const Deck& deck);
void delete_deck(Database& database, std::int64_t deck);

// Oldest first.
std::vector<Deck> decks_of(Database& database, std::int64_t user);

void add_to_deck(Database& database, std::int64_t deck, std::int64_t puzzle, std::int64_t position);
void remove_from_deck(Database& database, std::int64_t deck, std::int64_t puzzle);
bool is_starred(Database& database, std::int64_t user, std::int64_t puzzle);

// By position; mistakes by what they cost and how recent their games are.
std::vector<DeckEntry> deck_entries(Database& database, const Deck& deck);
std::vector<std::string> deck_puzzle_ids(Database& database, const Deck& deck);

// How many of the user's mistakes were first reviewed between the two times.
int count_mistakes_begun(Database& database, std::int64_t user, std::int64_t since,
                         std::int64_t until);
// The user's mistakes that no other collection of theirs has.
int count_mistakes_only_in(Database& database, std::int64_t user, std::int64_t collection);
bool is_own_mistake(Database& database, std::int64_t user, std::int64_t puzzle);

std::optional<Card> find_card(Database& database, std::int64_t user, std::int64_t puzzle);
void save_card(Database& database, std::int64_t user, std::int64_t puzzle, const Card& card);
void delete_card(Database& database, std::int64_t user, std::int64_t puzzle);

// All of a user's cards with their puzzles' ids, the soonest due first.
std::vector<std::pair<std::string, Card>> cards_of(Database& database, std::int64_t user);

struct Due {
    int now = 0;
    std::optional<std::int64_t> next_at; // when there will be one more
};

// Of the cards that are in a deck that is scheduled by them.
Due count_due(Database& database, std::int64_t user, std::int64_t now);

void begin_cycle(Database& database, std::int64_t deck, int cycle);
void mark_done_in_cycle(Database& database, std::int64_t deck, std::int64_t puzzle, int cycle);

// From the log of attempts, oldest first.
std::vector<CycleTotals> cycle_totals(Database& database, std::int64_t deck);

} // namespace tactix::store
