#include "store/selection.hpp"

#include "store/columns.hpp"

#include <fmt/core.h>

#include <bit>
#include <limits>

namespace tactix::store {
namespace {

// As in the index puzzles_by_band.
constexpr int band_width = 25;
constexpr std::string_view band_sql = "CAST(p.rating / 25 AS INTEGER)";

constexpr std::string_view unmet_sql =
    "NOT EXISTS (SELECT 1 FROM attempts WHERE user = :viewer AND puzzle = p.number) AND "
    "NOT EXISTS (SELECT 1 FROM open_attempts WHERE user = :viewer AND puzzle = p.number)";

// Reading all of such a collection is quicker than looking for it among all puzzles.
bool names_small_collection(Database& database, const Filter& filter) {
    constexpr int small = 2000;
    return filter.collection &&
           !database.value<int>("SELECT 1 FROM links WHERE collection = ? LIMIT 1 OFFSET ?",
                                filter.collection, small);
}

Statement select_matching(Database& database, const Filter& filter, std::string_view rest) {
    const std::string_view shortcut =
        names_small_collection(database, filter)
            ? "p.number IN (SELECT puzzle FROM links WHERE collection = :collection) AND "
            : "";
    Statement rows =
        database.query(fmt::format("SELECT p.number, p.rating FROM puzzles AS p WHERE {}{} {}",
                                   shortcut, filter_sql(filter), rest));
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

struct BandSearch {
    const Filter& filter;
    std::string place;
    int most_met; // in one band, before it is given up
    bool gave_up_a_band = false;
};

std::optional<std::int64_t> unmet_in_band(Database& database, BandSearch& search, int band) {
    int met = 0;
    for (const std::string_view side : {">=", "<"}) {
        Statement rows = database.query(
            fmt::format("SELECT p.number, {} FROM puzzles AS p INDEXED BY puzzles_by_band "
                        "WHERE {} = :band AND p.id {} :place AND {} ORDER BY p.id",
                        unmet_sql, band_sql, side, filter_sql(search.filter)));
        bind_filter(rows, search.filter);
        rows.bind(":band", band).bind(":place", search.place);
        while (rows.next()) {
            if (rows.get<bool>(1)) return rows.get<std::int64_t>(0);
            if (++met < search.most_met) continue;
            search.gave_up_a_band = true;
            return std::nullopt;
        }
    }
    return std::nullopt;
}

int outermost_band(Database& database, std::string_view order) {
    const std::string sql = fmt::format(
        "SELECT {} FROM puzzles AS p WHERE NOT p.retired ORDER BY 1 {} LIMIT 1", band_sql, order);
    return database.value<int>(sql).value_or(0);
}

int band_of(double rating) {
    return static_cast<int>(rating / band_width);
}

std::optional<std::int64_t> unmet_in_nearest_band(Database& database, BandSearch& search,
                                                  double rating) {
    const Filter& filter = search.filter;
    int lowest = outermost_band(database, "ASC");
    int highest = outermost_band(database, "DESC");
    if (filter.min_rating) lowest = std::max(lowest, band_of(*filter.min_rating));
    if (filter.max_rating) highest = std::min(highest, band_of(*filter.max_rating));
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

std::optional<std::int64_t> unmet_puzzle_near(Database& database, const Filter& filter,
                                              double rating, std::uint64_t seed) {
    if (names_small_collection(database, filter)) {
        Statement rows = select_matching(
            database, filter,
            fmt::format("AND {} ORDER BY abs(p.rating - :rating) LIMIT 1", unmet_sql));
        rows.bind(":rating", rating);
        return first_row(std::move(rows), single<std::int64_t>);
    }
    // Somebody who has met nearly all puzzles at their level gets one a little further off, sooner
    // than have them all read for the last few.
    BandSearch search{.filter = filter, .place = place_among_ids(seed), .most_met = 32};
    const auto found = unmet_in_nearest_band(database, search, rating);
    if (found || !search.gave_up_a_band) return found;
    search.most_met = std::numeric_limits<int>::max();
    return unmet_in_nearest_band(database, search, rating);
}

bool collection_is_visible(Database& database, std::int64_t collection, const Viewer& viewer) {
    Statement row = database.query("SELECT 1 FROM collections AS c WHERE c.id = :id AND " +
                                   visible_collection_sql());
    bind_viewer(row, viewer);
    return row.bind(":id", collection).next();
}

bool any_puzzle_matches(Database& database, const Filter& filter) {
    return select_matching(database, filter, "LIMIT 1").next();
}

std::vector<std::string> collection_puzzle_ids(Database& database, std::int64_t collection) {
    return all_rows(
        database.query(
            "SELECT DISTINCT id FROM links JOIN puzzles ON number = puzzle WHERE collection = ?",
            collection),
        single<std::string>);
}

ThemeCounts count_by_theme(Database& database) {
    const Filter for_everybody;
    Statement rows = database.query("SELECT p.themes FROM puzzles AS p NOT INDEXED WHERE " +
                                    filter_sql(for_everybody));
    bind_filter(rows, for_everybody);
    ThemeCounts counts{};
    while (rows.next()) {
        for (auto themes = rows.get<std::uint64_t>(0); themes != 0; themes &= themes - 1)
            ++counts.at(std::countr_zero(themes));
    }
    return counts;
}

std::int64_t puzzles_ever_stored(Database& database) {
    return database.value<std::int64_t>("SELECT max(number) FROM puzzles").value_or(0);
}

std::vector<std::int64_t> sample_puzzles(Database& database, const Filter& filter, int count,
                                         std::uint64_t seed) {
    // Multiplying modulo a prime shuffles the numbers.
    constexpr std::uint64_t prime = 2'147'483'647;
    Statement rows =
        select_matching(database, filter, "ORDER BY p.number * :factor % :prime LIMIT :count");
    rows.bind(":factor", 1 + (seed % (prime - 1))).bind(":prime", prime).bind(":count", count);
    std::vector<std::pair<double, std::int64_t>> drawn;
    while (rows.next()) drawn.emplace_back(rows.get<double>(1), rows.get<std::int64_t>(0));
    std::ranges::sort(drawn);
    std::vector<std::int64_t> numbers(drawn.size());
    std::ranges::transform(drawn, numbers.begin(),
                           [](const auto& puzzle) { return puzzle.second; });
    return numbers;
}

} // namespace tactix::store
