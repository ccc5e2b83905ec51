#include "train/ending.hpp"

#include "rating/blitz.hpp"
#include "store/puzzles.hpp"
#include "store/ratings.hpp"
#include "train/accounts.hpp"
#include "train/breaks.hpp"
#include "train/overturn.hpp"
#include "train/progress.hpp"
#include "train/runs.hpp"

namespace tactix::train {
namespace {

using std::chrono::milliseconds;

// The aim is to know a pattern on sight, so the time decides as much as the result.
rating::Grade grade_of_solve(milliseconds time, milliseconds par, int misses) {
    if (misses > 0 || time > 2 * par) return rating::Grade::hard;
    return time <= par / 2 ? rating::Grade::easy : rating::Grade::good;
}

void rate(store::Database& database, store::User& user, store::Attempt& attempt) {
    store::Ending& ending = *attempt.ending;
    const rating::Pairing after =
        rating::after_attempt({.user = ending.user_after, .puzzle = ending.puzzle}, ending.score);
    ending.user_after = after.user;
    store::set_rating_in(database, user, attempt.mode, {.at = ending.at, .rating = after.user});
    if (attempt.moves_puzzle)
        store::set_puzzle_rating(database, attempt.puzzle, after.puzzle.value, after.puzzle.rd);
}

// When the attempt's clock reaches its limit, if it has one.
std::optional<std::int64_t> runs_out_at(const store::Attempt& attempt) {
    if (!attempt.time_limit_ms) return std::nullopt;
    return attempt.started_at + attempt.paused_ms + *attempt.time_limit_ms;
}

} // namespace

void end_attempt(store::Database& database, store::Attempt& attempt, store::Result result,
                 std::int64_t now) {
    const store::StoredPuzzle stored =
        store::puzzle_at_revision(database, attempt.puzzle, attempt.revision);
    const puzzle::Puzzle& puzzle = stored.puzzle;
    if (stored.retired && attempt.rated) {
        attempt.rated = false;
        attempt.unrated = store::Unrated::retired;
    }
    restart_clock(attempt, now);
    const milliseconds time(attempt.time_ms(now));
    const milliseconds par = rating::par_time(puzzle::solver_moves(puzzle.solution));
    const bool solved = result == store::Result::solved;
    store::User user = current_user(database, attempt.user);
    const ModeRules& rules = rules_of(attempt.mode);
    const store::RatingPoint before =
        store::rating_in(database, user, rules.rating ? attempt.mode : store::Mode::blitz);
    const double solve_score =
        rules.rating && !rules.rating->timed ? 1 : rating::solve_score(time, par);
    attempt.ending = {.result = result,
                      .at = now,
                      .score = solved ? solve_score : 0,
                      .puzzle = {.value = puzzle.rating, .rd = puzzle.rd},
                      .user_before = before.rating.value,
                      .user_after =
                          rating::after_absence(before.rating, milliseconds(now - before.at))};
    attempt.moves_puzzle = attempt.moves_puzzle && attempt.rated && user.name;
    const bool counts = result != store::Result::lapsed && !attempt.was_skipped();
    if (counts) {
        if (attempt.rated) rate(database, user, attempt);
        ++user.attempts;
        user.solved += solved ? 1 : 0;
        store::save_user(database, user);
    }
    store::close_attempt(database, attempt);
    if (counts && rules.ended != nullptr) {
        // The move that solves it is no miss, even if the tree lacks it.
        const std::span moves(attempt.moves);
        rules.ended(
            database, attempt,
            solved ? grade_of_solve(time, par, replay(puzzle, moves.first(moves.size() - 1)).misses)
                   : rating::Grade::again);
    }
    if (counts && !solved) overturn_if_appealed(database, attempt, now);
    if (rules.run != nullptr) advance_run(database, attempt);
}

bool is_at_stake(const store::Attempt& attempt, std::int64_t now) {
    return is_contested(attempt) && !is_left(attempt, now);
}

bool is_abandoned(const store::Attempt& attempt, std::int64_t now) {
    return is_left(attempt, now) && !rules_of(attempt.mode).waits;
}

bool is_left(const store::Attempt& attempt, std::int64_t now) {
    return !attempt.ending &&
           now >= runs_out_at(attempt).value_or(attempt.touched_at + abandoned_after_ms);
}

void end_abandoned(store::Database& database, store::Attempt& attempt, std::int64_t now) {
    stop_clock(attempt, runs_out_at(attempt).value_or(attempt.touched_at));
    end_attempt(database, attempt,
                attempt.moves.empty() ? store::Result::lapsed : store::Result::timed_out, now);
}

void end_all_abandoned(const Context& context) {
    const std::int64_t now = context.clock();
    for (const store::Attempt& left : context.pool.read([&](store::Database& database) {
             return store::attempts_untouched_since(database, now - abandoned_after_ms);
         })) {
        if (!is_abandoned(left, now)) continue;
        context.pool.write([&](store::Database& database) {
            auto attempt = store::find_attempt(database, left.id, left.user);
            if (attempt && is_abandoned(*attempt, now)) end_abandoned(database, *attempt, now);
        });
    }
}

} // namespace tactix::train
