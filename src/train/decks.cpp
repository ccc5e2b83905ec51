#include "train/decks.hpp"

#include "store/selection.hpp"
#include "train/access.hpp"
#include "train/refusal.hpp"

namespace tactix::train {
namespace {

using store::DeckKind;

constexpr std::int64_t relearn_after_ms = 10 * minute_ms;

bool is_standing(const store::Deck& deck) {
    return deck.kind != DeckKind::spaced && deck.kind != DeckKind::woodpecker;
}

std::string key_of(const store::Deck& deck) {
    return is_standing(deck) ? std::string(word(deck.kind)) : std::to_string(deck.id);
}

std::vector<store::Deck> all_decks(store::Database& database, std::int64_t user) {
    std::vector<store::Deck> decks{
        {.user = user, .kind = DeckKind::failed, .name = "Failed puzzles"},
        {.user = user, .kind = DeckKind::starred, .name = "Starred puzzles"}};
    for (const store::Deck& deck : store::decks_of(database, user)) {
        if (is_standing(deck)) {
            *std::ranges::find(decks, deck.kind, &store::Deck::kind) = deck;
        } else {
            decks.push_back(deck);
        }
    }
    decks.push_back({.user = user,
                     .kind = DeckKind::mistakes,
                     .name = "My mistakes",
                     .drawn_from = {.mark = store::Mark::missed}});
    return decks;
}

// Less those of a deck of mistakes that are new, and must wait for another day.
std::vector<store::DeckEntry> entries_for_today(store::Database& database, const store::Deck& deck,
                                                const std::vector<store::DeckEntry>& entries,
                                                std::int64_t now) {
    if (deck.kind != DeckKind::mistakes) return entries;
    // Short of a day, so that somebody who trains each evening never comes too early.
    constexpr std::int64_t today_ms = 18 * hour_ms;
    int left =
        new_mistakes_a_day - store::count_mistakes_begun(database, deck.user, now - today_ms, now);
    std::vector<store::DeckEntry> today;
    for (const store::DeckEntry& entry : entries) {
        if (entry.due_at || left-- > 0) today.push_back(entry);
    }
    return today;
}

void add_to_standing_deck(store::Database& database, std::int64_t user, DeckKind kind,
                          std::int64_t puzzle, std::int64_t now) {
    const store::Deck deck = deck_by_key(database, user, word(kind));
    store::add_to_deck(database, deck.id != 0 ? deck.id : store::add_deck(database, deck), puzzle,
                       now);
}

int left_in_cycle(const std::vector<store::DeckEntry>& entries, int cycle) {
    return static_cast<int>(std::ranges::count_if(
        entries, [&](const auto& entry) { return entry.cycles_done < cycle; }));
}

std::vector<Cycle> cycles_of(store::Database& database, const store::Deck& deck, int left) {
    std::vector<Cycle> cycles;
    for (const store::CycleTotals& totals : store::cycle_totals(database, deck.id)) {
        cycles.push_back({.totals = totals, .remaining = totals.number == deck.cycle ? left : 0});
    }
    return cycles;
}

DeckSummary summarise_deck(store::Database& database, const store::Deck& deck, std::int64_t now) {
    const auto entries = store::deck_entries(database, deck);
    DeckSummary summary{
        .key = key_of(deck), .deck = deck, .size = static_cast<int>(entries.size())};
    if (deck.kind == DeckKind::woodpecker) {
        const int left = left_in_cycle(entries, deck.cycle);
        summary.due = left > 0 ? left : summary.size;
        summary.cycles = cycles_of(database, deck, left);
        return summary;
    }
    for (const store::DeckEntry& entry : entries_for_today(database, deck, entries, now)) {
        if (!entry.due_at) {
            ++summary.fresh;
        } else if (*entry.due_at <= now) {
            ++summary.due;
        } else {
            summary.next_review =
                std::min(*entry.due_at, summary.next_review.value_or(*entry.due_at));
        }
    }
    return summary;
}

std::vector<std::int64_t> puzzles_for_deck(store::Database& database, std::int64_t user,
                                           const DeckRequest& request, std::uint64_t seed) {
    if (!request.copy_of) {
        return store::sample_puzzles(database, visible_filter(database, request.filter, user),
                                     request.size, seed);
    }
    std::vector<std::int64_t> puzzles;
    for (const auto& entry :
         store::deck_entries(database, deck_by_key(database, user, *request.copy_of))) {
        if (std::ssize(puzzles) < request.size) puzzles.push_back(entry.puzzle);
    }
    return puzzles;
}

store::Card reviewed(const std::optional<store::Card>& card, rating::Grade grade,
                     std::int64_t now) {
    const auto days = card ? std::max<std::int64_t>(0, now - card->reviewed_at) / day_ms : 0;
    const rating::Memory memory = card ? rating::review(card->memory, static_cast<int>(days), grade)
                                       : rating::first_review(grade);
    const std::int64_t wait =
        grade == rating::Grade::again ? relearn_after_ms : rating::interval_days(memory) * day_ms;
    return {.memory = memory, .reviewed_at = now, .due_at = now + wait};
}

} // namespace

std::vector<DeckSummary> list_decks(const Context& context, std::int64_t user) {
    return context.pool.read([&](store::Database& database) {
        std::vector<DeckSummary> summaries;
        for (const store::Deck& deck : all_decks(database, user))
            summaries.push_back(summarise_deck(database, deck, context.clock()));
        if (summaries.back().size == 0) summaries.pop_back(); // no game has given a mistake yet
        return summaries;
    });
}

DeckSummary make_deck(const Context& context, std::int64_t user, const DeckRequest& request) {
    const auto puzzles = context.pool.read([&](store::Database& database) {
        return puzzles_for_deck(database, user, request, context.random());
    });
    if (puzzles.empty())
        throw Refusal(Fault::bad_input, "no puzzle matches, so the deck would be empty");
    return context.pool.write([&](store::Database& database) {
        if (std::ranges::count(all_decks(database, user), false, is_standing) >= max_decks) {
            throw Refusal(Fault::conflict,
                          "you have made {} decks, which is the most; delete one first", max_decks);
        }
        store::Deck deck{
            .user = user,
            .kind = request.woodpecker ? DeckKind::woodpecker : DeckKind::spaced,
            .name = request.name,
            .drawn_from = request.copy_of
                              ? deck_by_key(database, user, *request.copy_of).drawn_from
                              : store::Preference{request.filter.collection, request.filter.mark}};
        deck.id = store::add_deck(database, deck);
        for (std::int64_t position = 0; const std::int64_t puzzle : puzzles)
            store::add_to_deck(database, deck.id, puzzle, position++);
        return summarise_deck(database, deck, context.clock());
    });
}

void discard_deck(const Context& context, std::int64_t user, std::string_view key) {
    context.pool.write([&](store::Database& database) {
        const store::Deck deck = deck_by_key(database, user, key);
        if (is_standing(deck))
            throw Refusal(Fault::bad_input, "the {} deck cannot be deleted", key);
        store::delete_deck(database, deck.id);
    });
}

void set_starred(const Context& context, std::int64_t user, std::string_view puzzle_id,
                 bool starred) {
    context.pool.write([&](store::Database& database) {
        const std::int64_t puzzle = visible_puzzle(database, puzzle_id, user).number;
        if (starred) {
            add_to_standing_deck(database, user, DeckKind::starred, puzzle, context.clock());
        } else {
            store::remove_from_deck(
                database, deck_by_key(database, user, word(DeckKind::starred)).id, puzzle);
        }
    });
}

store::Deck deck_by_key(store::Database& database, std::int64_t user, std::string_view key) {
    const auto decks = all_decks(database, user);
    const auto found = std::ranges::find(decks, key, key_of);
    if (found == decks.end()) throw Refusal(Fault::not_found, "there is no such deck");
    return *found;
}

std::int64_t next_in_deck(store::Database& database, store::Deck& deck, std::int64_t now) {
    const auto entries =
        entries_for_today(database, deck, store::deck_entries(database, deck), now);
    if (entries.empty()) throw OutOfPuzzles("nothing_due", "this deck has no puzzles yet");
    if (deck.kind == DeckKind::woodpecker) {
        if (left_in_cycle(entries, deck.cycle) == 0)
            store::begin_cycle(database, deck.id, ++deck.cycle);
        return std::ranges::find_if(
                   entries, [&](const auto& entry) { return entry.cycles_done < deck.cycle; })
            ->puzzle;
    }
    // The longest overdue comes first, and puzzles never reviewed after all that are due.
    const auto urgency = [&](const store::DeckEntry& entry) {
        return std::pair(entry.due_at.value_or(now), !entry.due_at);
    };
    const auto next = std::ranges::min_element(entries, {}, urgency);
    if (next->due_at > now) {
        const std::int64_t minutes = (*next->due_at - now + minute_ms - 1) / minute_ms;
        throw OutOfPuzzles("nothing_due",
                           minutes * minute_ms > relearn_after_ms
                               ? "well done: nothing in this deck is due now"
                               : fmt::format("the next review is due in {} min", minutes));
    }
    return next->puzzle;
}

void review_card(store::Database& database, const store::Attempt& attempt, rating::Grade grade,
                 std::int64_t now) {
    store::save_card(
        database, attempt.user, attempt.puzzle,
        reviewed(store::find_card(database, attempt.user, attempt.puzzle), grade, now));
}

bool is_last_review(store::Database& database, const store::Attempt& attempt) {
    const auto card = store::find_card(database, attempt.user, attempt.puzzle);
    return card && card->reviewed_at == attempt.ending->at;
}

void review_again(store::Database& database, const store::Attempt& attempt, std::int64_t now) {
    if (attempt.cycle || !is_last_review(database, attempt)) return;
    const bool solved = attempt.ending->result == store::Result::overturned;
    review_card(database, attempt, solved ? rating::Grade::good : rating::Grade::hard, now);
}

void keep_as_failed(store::Database& database, const store::Attempt& attempt) {
    const std::int64_t failed_at = attempt.ending->at;
    add_to_standing_deck(database, attempt.user, DeckKind::failed, attempt.puzzle, failed_at);
    const auto known = store::find_card(database, attempt.user, attempt.puzzle);
    // A run's failures can be sent here later, and twice.
    if (known && (known->reviewed_at > failed_at || known->due_at == failed_at)) return;
    store::Card card = reviewed(known, rating::Grade::again, failed_at);
    card.due_at = failed_at;
    store::save_card(database, attempt.user, attempt.puzzle, card);
}

void keep_if_failed(store::Database& database, const store::Attempt& attempt, rating::Grade grade) {
    if (grade == rating::Grade::again) keep_as_failed(database, attempt);
}

void forget_failure(store::Database& database, const store::Attempt& attempt,
                    std::int64_t /*now*/) {
    for (const store::Mode mode :
         {attempt.mode, store::Mode::blitz, store::Mode::standard, store::Mode::homework}) {
        if (store::has_failed(database, attempt.user, attempt.puzzle, mode)) return;
    }
    store::remove_from_deck(
        database, deck_by_key(database, attempt.user, word(DeckKind::failed)).id, attempt.puzzle);
    if (attempt.first && is_last_review(database, attempt))
        store::delete_card(database, attempt.user, attempt.puzzle);
}

std::optional<Cycle> cycle_of(store::Database& database, const store::Attempt& attempt) {
    for (const store::Deck& deck : store::decks_of(database, attempt.user)) {
        if (deck.id != attempt.deck) continue;
        const int left = left_in_cycle(store::deck_entries(database, deck), deck.cycle);
        for (const Cycle& cycle : cycles_of(database, deck, left)) {
            if (cycle.totals.number == attempt.cycle) return cycle;
        }
    }
    return std::nullopt;
}

} // namespace tactix::train
