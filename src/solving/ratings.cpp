#include "solving/ratings.hpp"

#include "rating/blitz.hpp"
#include "store/puzzles.hpp"

#include <cmath>

namespace tactix::solving {
namespace {

void set_rating(Database& database, const Attempt& attempt, const RatingPoint& point) {
    database.execute("REPLACE INTO ratings (user, mode, rating, rd, at) VALUES (?, ?, ?, ?, ?)",
                     attempt.user, attempt.mode, point.rating, point.rd, point.at);
}

} // namespace

rating::Rating RatingPoint::as_of(std::int64_t now) const {
    return rating::after_absence({rating, rd}, std::chrono::milliseconds(now - at));
}

RatingPoint rating_in(Database& database, UserId user, Mode mode) {
    return database
        .first<RatingPoint>("SELECT * FROM ratings WHERE user = ? AND mode = ?", user, mode)
        .value_or(RatingPoint{});
}

void rate(Database& database, Attempt& attempt, bool counts) {
    Ending& ending = *attempt.ending;
    const RatingPoint before =
        rating_in(database, attempt.user, attempt.mode->rated ? attempt.mode : Mode::main());
    rating::Pairing now{before.as_of(ending.finished_at), {ending.puzzle_rating, ending.puzzle_rd}};
    // Anybody can be many guests, so only members move a puzzle's rating.
    attempt.moves_puzzle = attempt.moves_puzzle && attempt.rated &&
                           database.any("users WHERE id = ? AND name NOT NULL", attempt.user);
    if (attempt.rated && counts) {
        now = rating::after_attempt(now, ending.score);
        set_rating(database, attempt, {ending.finished_at, now.user.value, now.user.rd});
        if (attempt.moves_puzzle)
            store::set_puzzle_rating(database, attempt.puzzle, now.puzzle.value, now.puzzle.rd);
    }
    ending.rating_before = before.rating;
    ending.rating_after = now.user.value;
    ending.rd_after = now.user.rd;
}

long refund(Database& database, const Attempt& attempt, std::int64_t now) {
    if (!attempt.moved_rating()) return 0;
    const Ending& ending = *attempt.ending;
    const rating::Pairing before = rating::before_attempt(ending.rating_before, ending.rd_after,
                                                          {ending.puzzle_rating, ending.puzzle_rd});
    const RatingPoint current = rating_in(database, attempt.user, attempt.mode);
    const rating::Rating user = rating::without_change({current.rating, current.rd}, before.user,
                                                       {ending.rating_after, ending.rd_after});
    set_rating(database, attempt, {current.at, user.value, user.rd});
    database.execute("INSERT INTO refunds (attempt, at, rating, rd) VALUES (?, ?, ?, ?)",
                     attempt.id, now, user.value, user.rd);
    if (attempt.moves_puzzle) {
        const puzzle::Puzzle puzzle = store::puzzle_by_number(database, attempt.puzzle).puzzle;
        const rating::Rating restored =
            rating::without_change({puzzle.rating, puzzle.rd}, before.puzzle,
                                   rating::after_attempt(before, ending.score).puzzle);
        store::set_puzzle_rating(database, attempt.puzzle, restored.value, restored.rd);
    }
    return std::lround(ending.rating_before) - std::lround(ending.rating_after);
}

CurrentRatings ratings_of(Database& database, UserId user, std::int64_t now) {
    CurrentRatings ratings;
    for (const Mode mode : Mode::with(&ModeRules::rated)) {
        const auto [value, rd] = rating_in(database, user, mode).as_of(now);
        CurrentRating& shown = mode->main ? ratings : ratings.others[mode->name];
        shown = {value, rd, rd <= rating::settled_rd};
    }
    return ratings;
}

std::vector<RatingPoint> rating_chart(Database& database, UserId user, Mode mode) {
    constexpr std::size_t most_points = 500;
    auto all = database.all<RatingPoint>(
        "SELECT finished_at AS at, rating_after AS rating, rd_after AS rd, 0, id FROM attempts"
        " WHERE user = ?1 AND mode = ?2 AND rated AND result != 'lapsed' UNION ALL"
        " SELECT at, rating, rd, 1, id FROM attempts JOIN refunds ON attempt = id"
        " WHERE user = ?1 AND mode = ?2 AND rated ORDER BY 1, 4, 5",
        user, mode);
    if (all.size() <= most_points) return all;
    std::vector<RatingPoint> thinned(most_points);
    for (std::size_t at = 0; at < most_points; ++at)
        thinned[at] = all[at * (all.size() - 1) / (most_points - 1)];
    return thinned;
}

} // namespace tactix::solving
