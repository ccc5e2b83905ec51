#include "store/practice_rounds.hpp"
#include "store/selection.hpp"
#include "train/access.hpp"
#include "train/choice.hpp"
#include "train/decks.hpp"
#include "train/refusal.hpp"

#include <limits>

// Any set, with hints and nothing at stake. A round gives each of its puzzles once.
namespace tactix::train {
namespace {

void choose_in_round(const Opening& opening) {
    const auto& [context, database, user, request, attempt] = opening;
    const store::Filter filter = visible_filter(database, request.filter, user.id);
    const double rating =
        aim(opening, level_in(opening, store::Mode::blitz), filter.min_rating || filter.max_rating);
    auto puzzle = store::unmet_puzzle_near(database, filter, rating, context.random());
    if (!puzzle) {
        require_match(database, filter);
        const std::int64_t since = store::round_start(database, user.id, attempt.scope)
                                       .value_or(std::numeric_limits<std::int64_t>::max());
        puzzle = store::unmet_puzzle_near(database, filter, rating, context.random(), since);
    }
    if (!puzzle) {
        context.pool.write([&](store::Database& writer) {
            store::end_round(writer, opening.user.id, opening.attempt.scope);
        });
        throw OutOfPuzzles("finished", "this set is done: you have had each of its puzzles once");
    }
    attempt.puzzle = *puzzle;
}

void begin_round(const Opening& opening) {
    store::begin_round(opening.database, opening.user.id, opening.attempt.scope,
                       opening.attempt.id);
}

// A mistake from one's own game that is made again is due for review.
void schedule_own_mistake(store::Database& database, const store::Attempt& attempt,
                          rating::Grade /*grade*/) {
    if (attempt.was_failed() && store::is_own_mistake(database, attempt.user, attempt.puzzle))
        review_card(database, attempt, rating::Grade::again, attempt.ending->at);
}

} // namespace

extern const ModeRules practice_rules{
    .title = "Practice",
    .breaks = true,
    .hints = true,
    .named_puzzles = true,
    .scope = scope_of_set,
    .choose = choose_in_round,
    .opened = begin_round,
    .ended = schedule_own_mistake,
    .overturned = review_again,
};

} // namespace tactix::train
