#include "accounts/access.hpp"
#include "solving/cards.hpp"
#include "solving/choice.hpp"
#include "solving/own_mistakes.hpp"
#include "store/selection.hpp"

// Any set, with hints and nothing at stake. A round gives each of its puzzles once. The set is
// named by its attempts' scope, and a round by the attempt with which it began.
namespace tactix::solving {
namespace {

void choose_in_round(const NewAttempt& opening) {
    const auto& [context, database, user, request, attempt] = opening;
    const store::Filter filter = accounts::visible_filter(database, request.filter, user.id);
    const double rating =
        aim(opening, level_in(opening, Mode::main()), filter.min_rating || filter.max_rating);
    auto puzzle = store::unmet_puzzle_near(database, filter, rating, context.random());
    if (!puzzle) {
        require_match(database, filter);
        const auto round =
            database.value<AttemptId>("SELECT ifnull(max(first_attempt), 1 << 62) FROM "
                                      "practice_rounds WHERE user = ? AND scope = ?",
                                      user.id, attempt.open->scope);
        puzzle = store::unmet_puzzle_near(database, filter, rating, context.random(), *round);
    }
    if (!puzzle) {
        context.pool.write([&](Database& writer) {
            writer.execute("DELETE FROM practice_rounds WHERE user = ? AND scope = ?",
                           opening.user.id, opening.attempt.open->scope);
        });
        out_of_puzzles("error.finished.set");
    }
    attempt.puzzle = *puzzle;
}

// Unless one is under way. Only a user's latest 100 are kept.
void begin_round(const NewAttempt& opening) {
    const Attempt& attempt = opening.attempt;
    if (opening.database.execute("INSERT OR IGNORE INTO practice_rounds VALUES (?, ?, ?)",
                                 attempt.user, attempt.open->scope, attempt.id) == 0) {
        return;
    }
    opening.database.execute("DELETE FROM practice_rounds WHERE user = ?1 AND first_attempt <="
                             " (SELECT first_attempt FROM practice_rounds WHERE user = ?1"
                             "  ORDER BY 1 DESC LIMIT 1 OFFSET 100)",
                             attempt.user);
}

// A mistake from one's own game that is made again is due for review.
void schedule_own_mistake(Database& database, const Attempt& attempt, rating::Grade grade) {
    if (attempt.was_failed() && is_own_mistake(database, attempt.user, attempt.puzzle))
        review_card(database, attempt, grade, attempt.ending->finished_at);
}

const Mode practice = Mode::add({
    .name = "practice",
    .breaks = true,
    .hints = true,
    .defences = Defences::all,
    .named_puzzles = true,
    .retired_puzzles = true,
    .in_plan = true,
    .scope = scope_of_set,
    .choose = choose_in_round,
    .opened = begin_round,
    .ended = schedule_own_mistake,
    .overturned = review_again,
});

} // namespace
} // namespace tactix::solving
