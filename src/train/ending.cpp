#include "train/ending.hpp"

#include "rating/blitz.hpp"
#include "store/puzzles.hpp"
#include "train/accounts.hpp"
#include "train/breaks.hpp"
#include "train/decks.hpp"
#include "train/overturn.hpp"
#include "train/profile.hpp"
#include "train/progress.hpp"

namespace tactix::train {
namespace {

using std::chrono::milliseconds;

// The aim is to know a pattern on sight, so the time decides as much as the result.
rating::Grade grade_of_solve(milliseconds time, milliseconds par, int misses) {
    if (misses > 0 || time > 2 * par) return rating::Grade::hard;
    return time <= par / 2 ? rating::Grade::easy : rating::Grade::good;
}

void rate(store::Database& database, store::User& user, std::int64_t puzzle,
          store::Ending& ending) {
    const rating::Pairing after =
        rating::after_attempt({.user = ending.user_after, .puzzle = ending.puzzle}, ending.score);
    ending.user_after = user.rating = after.user;
    user.rated_at = ending.at;
    if (user.name) store::set_puzzle_rating(database, puzzle, after.puzzle.value, after.puzzle.rd);
}

} // namespace

void end_attempt(store::Database& database, store::Attempt& attempt, store::Result result,
                 std::int64_t now) {
    const store::StoredPuzzle stored =
        store::puzzle_at_revision(database, attempt.puzzle, attempt.revision);
    const puzzle::Puzzle& puzzle = stored.puzzle;
    if (stored.retired) attempt.rated = false;
    restart_clock(attempt, now);
    const milliseconds time(attempt.time_ms(now));
    const milliseconds par = rating::par_time(puzzle::solver_moves(puzzle.solution));
    const bool solved = result == store::Result::solved;
    store::User user = current_user(database, attempt.user);
    attempt.ending = {.result = result,
                      .at = now,
                      .score = solved ? rating::solve_score(time, par) : 0,
                      .puzzle = {.value = puzzle.rating, .rd = puzzle.rd},
                      .user_before = user.rating.value,
                      .user_after = rating_now(user, now),
                      .by_guest = !user.name};
    if (result != store::Result::lapsed) {
        if (attempt.rated) rate(database, user, attempt.puzzle, *attempt.ending);
        ++user.attempts;
        user.solved += solved ? 1 : 0;
        store::save_user(database, user);
        // The move that solves it is no miss, even if the tree lacks it.
        const std::span moves(attempt.moves);
        learn_from(
            database, attempt,
            solved ? grade_of_solve(time, par, replay(puzzle, moves.first(moves.size() - 1)).misses)
                   : rating::Grade::again);
    }
    store::close_attempt(database, attempt);
    if (!solved) overturn_if_appealed(database, attempt, now);
}

bool is_abandoned(const store::Attempt& attempt, std::int64_t now) {
    return !attempt.ending && now - attempt.touched_at >= abandoned_after_ms;
}

void end_abandoned(store::Database& database, store::Attempt& attempt, std::int64_t now) {
    stop_clock(attempt, attempt.touched_at);
    end_attempt(database, attempt,
                attempt.moves.empty() ? store::Result::lapsed : store::Result::timed_out, now);
}

void end_all_abandoned(const Context& context) {
    constexpr int batch = 20; // a move may be waiting for the lock
    const std::int64_t now = context.clock();
    const auto abandoned = [&](store::Database& database) {
        return store::attempts_untouched_since(database, now - abandoned_after_ms, batch);
    };
    while (!context.pool.read(abandoned).empty()) {
        context.pool.write([&](store::Database& database) {
            for (store::Attempt& attempt : abandoned(database))
                end_abandoned(database, attempt, now);
        });
    }
}

} // namespace tactix::train
