#pragma once

#include "solving/cards.hpp"

// A user's decks and the puzzles in them. A puzzle that is retired, or that the user may no longer
// see, stays in its deck but is left out of every answer here.
namespace tactix::solving {

// The first two and the last are standing decks, which every user has. That of mistakes is never
// stored: it is read from the user's collections.
BOOST_DEFINE_ENUM_CLASS(DeckKind, failed, starred, spaced, woodpecker, mistakes)

struct Deck {
    DeckId id{}; // A standing deck has 0 until it is stored, with its first puzzle.
    UserId user{};
    DeckKind kind = DeckKind::spaced;
    std::string name; // of one that the user made
    int cycle = 1;    // of a Woodpecker deck: the one under way
    store::Preference drawn_from;

    [[nodiscard]] bool is_standing() const {
        return kind != DeckKind::spaced && kind != DeckKind::woodpecker;
    }
    [[nodiscard]] words::Message shown_name() const {
        return is_standing() ? words::Message("deck." + key()) : words::verbatim(name);
    }
    // What users name it by: its kind if it is a standing one, and otherwise its id.
    [[nodiscard]] std::string key() const {
        return is_standing() ? std::string(base::word(kind)) : fmt::format("{}", id);
    }
};
BOOST_DESCRIBE_STRUCT(Deck, (), (id, user, kind, name, cycle, drawn_from))

// The failed and the starred, then the user's own from the oldest, then the mistakes.
std::vector<Deck> decks_of(Database& database, UserId user);
Deck deck_by_key(Database& database, UserId user, std::string_view key);

// In their order. Mistakes go by what they cost and how recent their games are.
std::vector<DeckEntry> entries_of(Database& database, const Deck& deck);
std::vector<std::string> puzzle_ids_of(Database& database, const Deck& deck);

// Less those of a deck of mistakes that are new, and must wait for another day.
std::vector<DeckEntry> entries_for_today(Database& database, const Deck& deck,
                                         std::vector<DeckEntry> entries, std::int64_t now);

struct Due {
    int due = 0;
    std::optional<std::int64_t> next_due_in_ms; // until there is one more
};
BOOST_DESCRIBE_STRUCT(Due, (), (due, next_due_in_ms))

// Of the cards that are in a deck which is scheduled by them.
Due count_due(Database& database, UserId user, std::int64_t now);
// The longest overdue first.
std::vector<PuzzleNumber> due_puzzles(Database& database, UserId user, std::int64_t now);
// For one of those. That of mistakes, if it is one.
Deck spaced_deck_with(Database& database, UserId user, PuzzleNumber puzzle);

void add_to_deck(Database& database, DeckId deck, PuzzleNumber puzzle, std::int64_t position);
bool is_starred(Database& database, UserId user, PuzzleNumber puzzle);
void set_starred(const Context& context, UserId user, std::string_view puzzle_id, bool starred);

// Puts the puzzle of an attempt that has ended into the failed deck, due at once.
void keep_as_failed(Database& database, const Attempt& attempt);
// Undoes that, as far as it can be, for a failure that has been overturned.
void forget_failure(Database& database, const Attempt& attempt);

} // namespace tactix::solving
