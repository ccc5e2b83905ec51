#include "store/selection.hpp"

#include "store/draw.hpp"

namespace tactix::store {
namespace {

constexpr std::string_view unmet_sql =
    "NOT EXISTS (SELECT 1 FROM attempts AS a "
    "WHERE user = :viewer AND puzzle = p.number AND a.id >= :since) AND "
    "NOT EXISTS (SELECT 1 FROM open_attempts AS a "
    "WHERE user = :viewer AND puzzle = p.number AND "
    "(a.id >= :since OR rated OR (run IS NOT NULL AND cycle IS NULL)))";

} // namespace

std::optional<PuzzleNumber> unmet_puzzle_near(Database& database, const Filter& filter,
                                              double rating, std::uint64_t seed, AttemptId since) {
    const auto drawn = unmet_puzzles_near(database, filter, rating, seed, 1, since);
    return drawn.empty() ? std::nullopt : std::optional(drawn.front());
}

std::vector<PuzzleNumber> unmet_puzzles_near(Database& database, const Filter& filter,
                                             double rating, std::uint64_t seed, int count,
                                             AttemptId since) {
    Draw draw(database, filter,
              {.seed = seed,
               .prefers_interesting = true,
               .condition = std::string(unmet_sql),
               .bind = [&](Statement& row) { row.bind(":since", since); },
               .known_failures = [&] { return puzzles_met(database, filter.viewer.user, since); }});
    return draw.near(rating, count);
}

std::vector<PuzzleNumber> puzzles_met(Database& database, std::optional<UserId> user,
                                      AttemptId since) {
    return database.all<PuzzleNumber>("SELECT puzzle FROM attempts INDEXED BY"
                                      " attempts_by_user_and_puzzle WHERE user = ? AND id >= ?",
                                      user, since);
}

bool matches(Database& database, PuzzleNumber puzzle, const Filter& filter) {
    Statement row = database.query("SELECT 1 FROM puzzles AS p WHERE p.number = :number AND " +
                                   filter_sql(filter));
    bind_filter(row, filter);
    return row.bind(":number", puzzle).next();
}

bool any_puzzle_matches(Database& database, const Filter& filter) {
    return !Draw(database, filter, {}).any(1).empty();
}

std::pair<double, double> rating_range(Database& database, const Filter& filter) {
    PuzzleIndex& index = PuzzleIndex::of(database);
    index.catch_up(database);
    const std::vector<int> bands = index.bands();
    int lowest = bands.empty() ? 0 : bands.front();
    int highest = bands.empty() ? 0 : bands.back();
    if (filter.min_rating) lowest = std::max(lowest, band_of(*filter.min_rating));
    if (filter.max_rating) highest = std::min(highest, band_of(*filter.max_rating));
    return {lowest * band_width, (highest + 1) * band_width};
}

} // namespace tactix::store
