#include "train/start.hpp"

#include "store/practice_rounds.hpp"
#include "store/selection.hpp"
#include "train/catalog.hpp"
#include "train/decks.hpp"
#include "train/ending.hpp"
#include "train/refusal.hpp"

#include <cmath>
#include <limits>

namespace tactix::train {
namespace {

using store::Mode;

// A theme gives the idea away, as does a set of mates alone. Exercises are never rated.
bool may_be_rated(const AttemptRequest& request) {
    const puzzle::GoalSet goals = request.filter.goals;
    const bool only_mates =
        goals.contains(puzzle::Goal::mate) && !goals.contains(puzzle::Goal::win);
    const bool all_rated = std::ranges::all_of(
        goals.list(), [](puzzle::Goal goal) { return puzzle::rules_of(goal).rated; });
    return request.mode == Mode::blitz && request.filter.themes.empty() && all_rated && !only_mates;
}

// All rated Blitz has one scope, so that changing a setting cannot skip a hard puzzle.
std::string scope_of(const AttemptRequest& request) {
    if (request.puzzle) return "";
    if (request.mode == Mode::memorize) return "deck " + request.deck;
    if (may_be_rated(request)) return "rated";
    const store::Filter& filter = request.filter;
    // As one number in hexadecimal.
    const auto [bits, more_bits] = filter.themes;
    const std::string themes =
        more_bits == 0 ? fmt::format("{:x}", bits) : fmt::format("{:x}{:016x}", more_bits, bits);
    return fmt::format(
        "{} {} {}-{} {}-{} {} {}{}", word(request.mode), themes, filter.min_rating.value_or(0),
        filter.max_rating.value_or(0), filter.min_moves.value_or(0), filter.max_moves.value_or(0),
        filter.collection.value_or(0), filter.mark ? name(*filter.mark) : "", filter.goals.text());
}

double level_of(const store::User& user, Difficulty difficulty) {
    constexpr int step = 250;
    return user.rating.value +
           (step * (static_cast<int>(difficulty) - static_cast<int>(Difficulty::normal)));
}

// Blitz keeps to the user's level, unless that lies outside a range with two ends.
bool covers_range(const AttemptRequest& request, double level) {
    const auto& [lowest, highest] = std::tie(request.filter.min_rating, request.filter.max_rating);
    if (request.mode == Mode::practice) return lowest || highest;
    return lowest && highest && (level < *lowest || level > *highest);
}

double aim(store::Database& database, const store::User& user, const AttemptRequest& request,
           std::uint64_t random) {
    constexpr double spread = 75;
    constexpr std::uint64_t steps = 9973;
    const double level = level_of(user, request.difficulty);
    const auto [lowest, highest] = covers_range(request, level)
                                       ? store::rating_range(database, request.filter)
                                       : std::pair(level - spread, level + spread);
    return std::lerp(lowest, highest, static_cast<double>(random % steps) / steps);
}

// None if a round of Practice is through.
std::optional<std::int64_t> choose_by_rating(const Context& context, store::Database& database,
                                             const store::User& user,
                                             const AttemptRequest& request) {
    const store::Filter filter = visible_filter(database, request.filter, user.id);
    const double rating = aim(database, user, request, context.random());
    if (const auto puzzle = store::unmet_puzzle_near(database, filter, rating, context.random()))
        return puzzle;
    if (store::any_puzzle_matches(database, filter)) {
        if (request.mode == Mode::practice) {
            const std::int64_t since = store::round_start(database, user.id, scope_of(request))
                                           .value_or(std::numeric_limits<std::int64_t>::max());
            return store::unmet_puzzle_near(database, filter, rating, context.random(), since);
        }
        throw OutOfPuzzles("exhausted",
                           "you have met every puzzle of this kind. Well done! Review them in "
                           "Memorize, or come back when more games have been mined");
    }
    if (store::any_puzzle_matches(database, {.viewer = filter.viewer})) {
        throw OutOfPuzzles("exhausted", "no puzzle matches this choice; try a wider one");
    }
    throw OutOfPuzzles("no_puzzles", "there are no puzzles yet; they appear as games are mined");
}

std::int64_t named_puzzle(store::Database& database, std::int64_t user,
                          const AttemptRequest& request) {
    const store::StoredPuzzle stored = visible_puzzle(database, *request.puzzle, user);
    if (stored.retired && request.mode != Mode::practice) {
        throw Refusal(Fault::conflict, "this puzzle has been retired, and can only be practised");
    }
    return stored.number;
}

std::vector<store::Attempt> still_open(store::Database& database, std::int64_t user,
                                       std::int64_t now) {
    std::vector<store::Attempt> open = store::open_attempts_of(database, user);
    for (store::Attempt& attempt : open) {
        if (is_abandoned(attempt, now)) end_abandoned(database, attempt, now);
    }
    std::erase_if(open, [](const store::Attempt& attempt) { return attempt.ending.has_value(); });
    return open;
}

// A puzzle has one schedule, so its review is the same whichever spaced deck asks for it.
bool is_review(const store::Attempt& attempt) {
    return attempt.mode == Mode::memorize && !attempt.cycle;
}

// The open attempt that `wanted` would repeat. Its puzzle need not have been chosen yet.
std::optional<Started> resumable(const std::vector<store::Attempt>& open,
                                 const store::Attempt& wanted) {
    const auto found = std::ranges::find_if(open, [&](const store::Attempt& attempt) {
        if (is_review(wanted) && is_review(attempt) && attempt.puzzle == wanted.puzzle) return true;
        if (wanted.scope.empty())
            return attempt.mode == wanted.mode && attempt.puzzle == wanted.puzzle;
        return attempt.scope == wanted.scope || (wanted.scope == "rated" && attempt.rated);
    });
    if (found == open.end()) return std::nullopt;
    return Started{.attempt = found->id, .resumed = true};
}

Started open_new(store::Database& database, store::Attempt attempt,
                 const std::vector<store::Attempt>& open, bool in_rated_set) {
    if (std::ssize(open) >= max_open_attempts) {
        throw Refusal(Fault::too_often,
                      "you have left {} attempts open; finish one, or wait an hour", open.size());
    }
    attempt.first = !store::revision_attempted(database, attempt.user, attempt.puzzle);
    for (const store::Attempt& other : open) {
        if (other.puzzle != attempt.puzzle) continue;
        // A second attempt would show the solution while the first is being rated.
        if (other.rated) {
            throw OutOfPuzzles("being_rated", "finish your Blitz attempt at this puzzle first",
                               Fault::conflict);
        }
        attempt.first = false;
    }
    const store::StoredPuzzle stored = store::puzzle_by_number(database, attempt.puzzle);
    attempt.rated = in_rated_set && attempt.first && puzzle::rules_of(stored.puzzle.goal).rated;
    attempt.revision = stored.revision;
    return {.attempt = store::open_attempt(database, attempt)};
}

} // namespace

Started start_attempt(const Context& context, const store::User& user,
                      const AttemptRequest& request) {
    const std::int64_t now = context.clock();
    store::Attempt attempt{.user = user.id,
                           .mode = request.mode,
                           .started_at = now,
                           .drawn_from = {request.filter.collection, request.filter.mark},
                           .scope = scope_of(request),
                           .touched_at = now};
    bool round_is_through = false;

    // A narrow filter can take long, so the choice is made before the write lock is taken.
    const auto resumed = context.pool.read([&](store::Database& database) {
        if (request.puzzle) attempt.puzzle = named_puzzle(database, user.id, request);
        auto open = store::open_attempts_of(database, user.id);
        std::erase_if(open, [&](const store::Attempt& other) { return is_abandoned(other, now); });
        const auto found = resumable(open, attempt);
        if (!found && !request.puzzle && request.mode != Mode::memorize) {
            const auto chosen = choose_by_rating(context, database, user, request);
            attempt.puzzle = chosen.value_or(0);
            round_is_through = !chosen;
        }
        return found;
    });
    if (resumed) return *resumed;
    if (round_is_through) {
        context.pool.write(
            [&](store::Database& database) { store::end_round(database, user.id, attempt.scope); });
        throw OutOfPuzzles("finished", "this set is done: you have had each of its puzzles once");
    }

    return context.pool.write([&](store::Database& database) {
        const auto open = still_open(database, user.id, now);
        if (const auto sent_twice = resumable(open, attempt)) return *sent_twice;
        if (request.mode == Mode::memorize && !request.puzzle) {
            store::Deck deck = deck_by_key(database, user.id, request.deck);
            attempt.puzzle = next_in_deck(database, deck, now);
            attempt.deck = deck.id;
            attempt.drawn_from = deck.drawn_from;
            if (deck.kind == store::DeckKind::woodpecker) attempt.cycle = deck.cycle;
            if (const auto in_another_deck = resumable(open, attempt)) return *in_another_deck;
        }
        const Started started = open_new(database, attempt, open, may_be_rated(request));
        if (request.mode == Mode::practice && !request.puzzle)
            store::begin_round(database, user.id, attempt.scope, started.attempt);
        return started;
    });
}

} // namespace tactix::train
