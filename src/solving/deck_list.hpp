#pragma once

#include "solving/decks.hpp"

// The list of a user's decks, with how each stands, and making and deleting them.
namespace tactix::solving {

// One pass through a Woodpecker deck.
struct Cycle {
    int number = 0;
    int done = 0;
    int total = 0;
    int solved = 0;
    std::int64_t time_ms = 0;
    bool finished = false;
};
BOOST_DESCRIBE_STRUCT(Cycle, (), (number, done, total, solved, time_ms, finished))

struct DeckSummary {
    std::string id; // its key
    words::Message name;
    DeckKind schedule = DeckKind::spaced;
    int size = 0;
    int due = 0;
    int fresh = 0; // never reviewed
    std::optional<std::int64_t> next_review;
    std::vector<Cycle> cycles;
};
BOOST_DESCRIBE_STRUCT(DeckSummary, (), (id, name, schedule, size, due, fresh, next_review, cycles))

struct DeckRequest {
    std::string name;
    DeckKind schedule = DeckKind::spaced;
    store::Filter filter;
    std::optional<std::string> copy_of;
    int size = 50;
};
BOOST_DESCRIBE_STRUCT(DeckRequest, (), (name, schedule, filter, copy_of, size))

// That of mistakes is left out while it is empty.
std::vector<DeckSummary> summarise_decks(Database& database, UserId user, std::int64_t now);
std::vector<DeckSummary> list_decks(const Context& context, UserId user);

DeckSummary make_deck(const Context& context, UserId user, const DeckRequest& request);
void discard_deck(const Context& context, UserId user, std::string_view key);

// The cycle that an attempt belongs to, unless its deck has been deleted.
std::optional<Cycle> cycle_of(Database& database, const Attempt& attempt);

} // namespace tactix::solving
