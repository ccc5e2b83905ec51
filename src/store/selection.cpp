#include "store/selection.hpp"

#include "puzzle/puzzle.hpp"

#include <fmt/core.h>

#include <bit>
#include <limits>
#include <map>
#include <random>

namespace tactix::store {
namespace {

// As in the index puzzles_by_band.
constexpr int band_width = 25;
constexpr std::string_view band_sql = "CAST(p.rating / 25 AS INTEGER)";

constexpr std::string_view unmet_sql =
    "NOT EXISTS (SELECT 1 FROM attempts AS a "
    "WHERE user = :viewer AND puzzle = p.number AND a.id >= :since) AND "
    "NOT EXISTS (SELECT 1 FROM open_attempts AS a "
    "WHERE user = :viewer AND puzzle = p.number AND "
    "(a.id >= :since OR rated OR (run IS NOT NULL AND cycle IS NULL)))";

// Reading so many puzzles one by one is quicker than looking for them among all.
constexpr int few_puzzles = 2000;

int band_of(double rating) {
    return static_cast<int>(rating / band_width);
}

// FROM and WHERE for the bands that the filter's ratings touch. It reads nothing but their index.
std::string bands_sql(const Filter& filter) {
    std::string sql = "FROM puzzles AS p INDEXED BY puzzles_by_band WHERE NOT p.retired";
    if (filter.min_rating)
        sql += fmt::format(" AND {} >= CAST(:min_rating / 25 AS INTEGER)", band_sql);
    if (filter.max_rating)
        sql += fmt::format(" AND {} <= CAST(:max_rating / 25 AS INTEGER)", band_sql);
    return sql;
}

bool names_small_collection(Database& database, const Filter& filter) {
    return filter.collection &&
           !database.value<int>("SELECT 1 FROM links WHERE collection = ? LIMIT 1 OFFSET ?",
                                filter.collection, few_puzzles);
}

bool names_small_range(Database& database, const Filter& filter) {
    if (!filter.min_rating && !filter.max_rating) return false;
    Statement row = database.query(
        fmt::format("SELECT 1 {} LIMIT 1 OFFSET {}", bands_sql(filter), few_puzzles));
    if (filter.min_rating) row.bind(":min_rating", filter.min_rating);
    if (filter.max_rating) row.bind(":max_rating", filter.max_rating);
    return !row.next();
}

Statement select_matching(Database& database, const Filter& filter, std::string_view rest) {
    Statement rows =
        database.query(fmt::format("SELECT p.number, p.rating FROM puzzles AS p WHERE {} {}",
                                   indexed_filter_sql(database, filter), rest));
    bind_filter(rows, filter);
    return rows;
}

// Ids are random, so the first one from a random place is a random puzzle.
std::string place_among_ids(std::uint64_t seed) {
    constexpr std::string_view alphabet =
        "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    std::string place;
    for (; seed > alphabet.size(); seed /= alphabet.size())
        place += alphabet[seed % alphabet.size()];
    return place;
}

// Puzzles that fit the rating equally well, of which one is to be drawn.
class Rivals {
public:
    static constexpr std::size_t most = 4;

    // From a row that starts with a puzzle's number and its odds.
    void add(const Statement& row) {
        numbers_.push_back(row.get<PuzzleNumber>(0));
        odds_.push_back(row.get<double>(1));
    }
    [[nodiscard]] bool full() const { return numbers_.size() == most; }
    [[nodiscard]] std::optional<PuzzleNumber> draw(std::uint64_t seed) const {
        if (numbers_.empty()) return std::nullopt;
        std::minstd_rand random(seed);
        return numbers_[std::discrete_distribution(odds_.begin(), odds_.end())(random)];
    }

private:
    std::vector<PuzzleNumber> numbers_;
    std::vector<double> odds_;
};

struct BandSearch {
    const Filter& filter;
    std::uint64_t seed;
    AttemptId since;
    int most_met; // in one band, before it is given up
    bool gave_up_a_band = false;
};

// The index for a walk through one band, and the start of the walk's WHERE.
std::string_view band_index_sql(const Filter& filter) {
    return filter.goals == puzzle::GoalSet{puzzle::Goal::hold}
               ? "saving_puzzles_by_band WHERE p.goal = 'hold' AND"
               : "puzzles_by_band WHERE";
}

std::optional<PuzzleNumber> unmet_in_band(Database& database, BandSearch& search, int band) {
    const std::string place = place_among_ids(search.seed);
    Rivals rivals;
    int met = 0;
    for (const std::string_view side : {">=", "<"}) {
        Statement rows =
            database.query(fmt::format("SELECT p.number, {}, {} FROM puzzles AS p INDEXED BY {} "
                                       "{} = :band AND p.id {} :place AND {} ORDER BY p.id",
                                       odds_sql(), unmet_sql, band_index_sql(search.filter),
                                       band_sql, side, filter_sql(search.filter)));
        bind_filter(rows, search.filter);
        rows.bind(":band", band).bind(":place", place).bind(":since", search.since);
        while (rows.next()) {
            if (rows.get<bool>(2)) {
                rivals.add(rows);
                if (rivals.full()) return rivals.draw(search.seed);
            } else if (++met == search.most_met) {
                search.gave_up_a_band = true;
                return rivals.draw(search.seed);
            }
        }
    }
    return rivals.draw(search.seed);
}

std::optional<PuzzleNumber> unmet_in_collection(Database& database, const BandSearch& search,
                                                double rating) {
    Statement rows = database.query(fmt::format(
        "SELECT p.number, {}, abs(p.rating - :rating) AS miss FROM puzzles AS p"
        " WHERE {} AND {} ORDER BY miss LIMIT {}",
        odds_sql(), indexed_filter_sql(database, search.filter), unmet_sql, Rivals::most));
    bind_filter(rows.bind(":rating", rating).bind(":since", search.since), search.filter);
    Rivals rivals;
    for (std::optional<double> least_miss; rows.next();) {
        const auto miss = rows.get<double>(2);
        if (!least_miss) least_miss = miss;
        if (miss - *least_miss < band_width) rivals.add(rows);
    }
    return rivals.draw(search.seed);
}

int outermost_band(Database& database, std::string_view order) {
    const std::string sql = fmt::format(
        "SELECT {} FROM puzzles AS p WHERE NOT p.retired ORDER BY 1 {} LIMIT 1", band_sql, order);
    return database.value<int>(sql).value_or(0);
}

std::pair<int, int> band_range(Database& database, const Filter& filter) {
    int lowest = outermost_band(database, "ASC");
    int highest = outermost_band(database, "DESC");
    if (filter.min_rating) lowest = std::max(lowest, band_of(*filter.min_rating));
    if (filter.max_rating) highest = std::min(highest, band_of(*filter.max_rating));
    return {lowest, highest};
}

std::optional<PuzzleNumber> unmet_in_nearest_band(Database& database, BandSearch& search,
                                                  double rating) {
    const auto [lowest, highest] = band_range(database, search.filter);
    if (lowest > highest) return std::nullopt;

    const int centre = std::clamp(band_of(rating), lowest, highest);
    for (int down = centre, up = centre + 1; down >= lowest || up <= highest; --down, ++up) {
        for (const int band : {down, up}) {
            if (band < lowest || band > highest) continue;
            if (const auto found = unmet_in_band(database, search, band)) return found;
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<PuzzleNumber> easiest_first(std::vector<RatedPuzzle> drawn) {
    std::ranges::sort(drawn);
    std::vector<PuzzleNumber> numbers(drawn.size());
    std::ranges::transform(drawn, numbers.begin(), &RatedPuzzle::number);
    return numbers;
}

std::optional<PuzzleNumber> unmet_puzzle_near(Database& database, const Filter& filter,
                                              double rating, std::uint64_t seed, AttemptId since) {
    // Somebody who has met nearly all puzzles at their level gets one a little further off, sooner
    // than have them all read for the last few.
    BandSearch search{.filter = filter, .seed = seed, .since = since, .most_met = 32};
    if (names_small_collection(database, filter))
        return unmet_in_collection(database, search, rating);
    const auto found = unmet_in_nearest_band(database, search, rating);
    if (found || !search.gave_up_a_band) return found;
    search.most_met = std::numeric_limits<int>::max();
    return unmet_in_nearest_band(database, search, rating);
}

std::vector<PuzzleNumber> sample_by_band(Database& database, const Filter& filter,
                                         const BandSample& sample) {
    const std::string place = place_among_ids(sample.seed);
    // In a puzzle's FEN the opponent is to move.
    const std::string of_solver =
        sample.solver ? fmt::format("AND instr(p.fen, ' {} ')",
                                    sample.solver == chess::Color::white ? 'b' : 'w')
                      : "";
    std::vector<RatedPuzzle> drawn;
    std::map<int, int> taken; // by band
    const auto take = [&](const Statement& row) {
        const auto rating = row.get<double>(1);
        if (taken[band_of(rating)]++ < sample.per_band) drawn.push_back(row.row<RatedPuzzle>());
    };
    if (names_small_collection(database, filter)) {
        Statement rows =
            select_matching(database, filter, of_solver + " ORDER BY p.id < :place, p.id");
        for (rows.bind(":place", place); rows.next();) take(rows);
    } else {
        const auto [lowest, highest] = band_range(database, filter);
        for (const std::string_view side : {">=", "<"}) {
            const std::string sql = fmt::format(
                "SELECT p.number, p.rating FROM puzzles AS p INDEXED BY puzzles_by_band "
                "WHERE {} = :band AND p.id {} :place AND {} {} ORDER BY p.id",
                band_sql, side, filter_sql(filter), of_solver);
            for (int band = lowest; band <= highest; ++band) {
                if (taken[band] >= sample.per_band) continue;
                Statement rows = database.query(sql);
                bind_filter(rows, filter);
                rows.bind(":band", band).bind(":place", place);
                while (taken[band] < sample.per_band && rows.next()) take(rows);
            }
        }
    }
    return easiest_first(std::move(drawn));
}

std::string odds_sql() {
    return fmt::format("(({0} + 25.0) * ({0} + 25.0))",
                       fmt::format("ifnull(p.interest, {})", puzzle::ordinary_interest));
}

bool matches(Database& database, PuzzleNumber puzzle, const Filter& filter) {
    Statement row = database.query("SELECT 1 FROM puzzles AS p WHERE p.number = :number AND " +
                                   filter_sql(filter));
    bind_filter(row, filter);
    return row.bind(":number", puzzle).next();
}

std::pair<double, double> rating_range(Database& database, const Filter& filter) {
    const auto [lowest, highest] = band_range(database, filter);
    return {lowest * band_width, (highest + 1) * band_width};
}

std::string indexed_filter_sql(Database& database, const Filter& filter) {
    std::string sql = filter_sql(filter);
    if (names_small_collection(database, filter))
        return sql + " AND p.number IN (SELECT puzzle FROM links WHERE collection = :collection)";
    if (names_small_range(database, filter))
        return fmt::format("{} AND p.number IN (SELECT p.number {})", sql, bands_sql(filter));
    return sql;
}

bool any_puzzle_matches(Database& database, const Filter& filter) {
    if (names_small_collection(database, filter))
        return select_matching(database, filter, "LIMIT 1").next();
    Statement row =
        database.query(fmt::format("SELECT 1 {} AND {}", bands_sql(filter), filter_sql(filter)));
    bind_filter(row, filter);
    return row.next();
}

ThemeCounts count_by_theme(Database& database) {
    const Filter for_everybody{.goals = puzzle::GoalSet::rated(), .ordinary = true};
    Statement rows =
        database.query("SELECT p.themes, p.more_themes FROM puzzles AS p NOT INDEXED WHERE " +
                       filter_sql(for_everybody));
    bind_filter(rows, for_everybody);
    ThemeCounts counts{};
    while (rows.next()) {
        for (const int word : {0, 1}) {
            for (auto themes = rows.get<std::uint64_t>(word); themes != 0; themes &= themes - 1)
                ++counts.at((64 * word) + std::countr_zero(themes));
        }
    }
    return counts;
}

std::int64_t puzzles_ever_stored(Database& database) {
    return database.value<std::int64_t>("SELECT max(number) FROM puzzles").value_or(0);
}

std::vector<PuzzleNumber> sample_puzzles(Database& database, const Filter& filter, int count,
                                         std::uint64_t seed) {
    return easiest_first(
        select_matching(database, filter, fmt::format("{} LIMIT :count", shuffled_sql))
            .bind(":factor", shuffle_factor(seed))
            .bind(":count", count)
            .all<RatedPuzzle>());
}

} // namespace tactix::store
