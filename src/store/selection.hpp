#pragma once

#include "chess/position.hpp"
#include "store/database.hpp"
#include "store/filter.hpp"

#include <array>
#include <vector>

// Choosing puzzles to train on. A puzzle is given by its number.
namespace tactix::store {

// A puzzle that matches the filter and that its viewer has never met, near the rating if there is
// one. The cost grows neither with the database nor with the viewer's past. `seed` picks among
// equals, with better odds for the more interesting. Attempts with an id below `since` are
// forgotten, but for an open one that is rated or in a run.
std::optional<PuzzleNumber> unmet_puzzle_near(Database& database, const Filter& filter,
                                              double rating, std::uint64_t seed,
                                              AttemptId since = {});

struct RatedPuzzle {
    double rating = 0;
    PuzzleNumber number{};

    auto operator<=>(const RatedPuzzle&) const = default;
};
BOOST_DESCRIBE_STRUCT(RatedPuzzle, (), (rating, number))

std::vector<PuzzleNumber> easiest_first(std::vector<RatedPuzzle> drawn);

// Multiplying the numbers of `puzzles AS p` modulo a prime shuffles them. Bind the :factor.
inline constexpr std::string_view shuffled_sql = "ORDER BY p.number * :factor % 2147483647";
constexpr std::uint64_t shuffle_factor(std::uint64_t seed) {
    return 1 + (seed % 2'147'483'646);
}

struct BandSample {
    int per_band = 1;
    std::optional<chess::Color> solver;
    std::uint64_t seed = 0;
};

// Some matching puzzles from each band of 25 rating points, the easiest first.
std::vector<PuzzleNumber> sample_by_band(Database& database, const Filter& filter,
                                         const BandSample& sample);

// The odds that `puzzles AS p` is drawn, by its interest: the dullest has a ninth of an ordinary
// puzzle's, and the best nearly three times.
std::string odds_sql();

bool matches(Database& database, PuzzleNumber puzzle, const Filter& filter);

// The filter's lowest and highest rating, narrowed to about where the site has puzzles.
std::pair<double, double> rating_range(Database& database, const Filter& filter);

// As filter_sql, but so that a small collection or range of ratings is read by itself.
std::string indexed_filter_sql(Database& database, const Filter& filter);

bool any_puzzle_matches(Database& database, const Filter& filter);

using ThemeCounts = std::array<std::int64_t, puzzle::theme_count>;

// Of the puzzles that everybody may see. Reads them all.
ThemeCounts count_by_theme(Database& database);

// At least as many as there are, which is why it takes no time.
std::int64_t puzzles_ever_stored(Database& database);

// Up to `count` matching puzzles, drawn by `seed`, the easiest first. Reads every candidate.
std::vector<PuzzleNumber> sample_puzzles(Database& database, const Filter& filter, int count,
                                         std::uint64_t seed);

} // namespace tactix::store
