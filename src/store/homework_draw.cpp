#include "store/homework_draw.hpp"

#include "store/selection.hpp"

#include <fmt/core.h>

#include <cmath>

namespace tactix::store {
namespace {

// Conditions on `puzzles AS p`. A puzzle of the coach's private games goes out only if it is
// :named, by its id or its collection.
constexpr std::string_view settable_sql =
    "(p.in_library OR EXISTS (SELECT 1 FROM links AS l JOIN collections AS c ON c.id = l.collection"
    " WHERE l.puzzle = p.number AND (c.shared OR (c.owner = :viewer AND (:named OR l.game IS NULL))"
    " OR EXISTS (SELECT 1 FROM class_collections WHERE collection = c.id AND class = :class))))";

// What is set for everybody, with no :pupil, is new only if nobody has had it.
constexpr std::string_view not_set_before_sql =
    "NOT EXISTS (SELECT 1 FROM assigned_puzzles AS given JOIN assignments AS s"
    " ON s.id = given.assignment WHERE given.puzzle = p.number AND s.class = :class"
    " AND ifnull(given.pupil = :pupil, 1) AND (NOT :repeats OR s.id = :assignment))";

using Rated = std::pair<double, std::int64_t>;

Rated read_rated(Columns& columns) {
    Rated puzzle;
    columns.into(puzzle.first, puzzle.second);
    return puzzle;
}

std::vector<std::int64_t> numbers_of(const std::vector<Rated>& puzzles) {
    std::vector<std::int64_t> numbers(puzzles.size());
    std::ranges::transform(puzzles, numbers.begin(), &Rated::second);
    return numbers;
}

void bind_novelty(Statement& rows, const Assignment& assignment,
                  std::optional<std::int64_t> pupil) {
    rows.bind(":class", assignment.class_id).bind(":assignment", assignment.id);
    rows.bind(":repeats", assignment.repeats).bind(":pupil", pupil);
}

Statement select_settable(Database& database, const Assignment& assignment,
                          std::optional<std::int64_t> pupil, std::string_view rest, int count) {
    Filter filter = assignment.filter;
    filter.viewer = {.user = assignment.coach};
    filter.ordinary = true;
    Statement rows = database.query(fmt::format(
        "SELECT p.rating, p.number FROM puzzles AS p WHERE {} AND {} AND {} {} LIMIT :count",
        indexed_filter_sql(database, filter), settable_sql, not_set_before_sql, rest));
    bind_filter(rows.bind(":named", filter.collection.has_value()), filter);
    bind_novelty(rows.bind(":count", count), assignment, pupil);
    return rows;
}

} // namespace

bool may_be_set(Database& database, const Assignment& assignment, std::int64_t puzzle) {
    Statement row = database.query(
        fmt::format("SELECT 1 FROM puzzles AS p WHERE p.number = :puzzle AND {}", settable_sql));
    row.bind(":puzzle", puzzle).bind(":viewer", assignment.coach).bind(":named", true);
    return row.bind(":class", assignment.class_id).next();
}

std::vector<std::int64_t> draw_for_class(Database& database, const Assignment& assignment,
                                         std::uint64_t seed) {
    if (assignment.filter.collection) {
        constexpr std::string_view order = "ORDER BY (SELECT min(rowid) FROM links"
                                           " WHERE puzzle = p.number AND collection = :collection)";
        return numbers_of(all_rows(
            select_settable(database, assignment, {}, order, assignment.count), read_rated));
    }
    // Multiplying modulo a prime shuffles the numbers.
    constexpr std::uint64_t prime = 2'147'483'647;
    Statement rows = select_settable(database, assignment, {},
                                     "ORDER BY p.number * :factor % :prime", assignment.count);
    rows.bind(":factor", 1 + (seed % (prime - 1))).bind(":prime", prime);
    std::vector<Rated> drawn = all_rows(std::move(rows), read_rated);
    std::ranges::sort(drawn);
    return numbers_of(drawn);
}

std::vector<std::int64_t> draw_at_level(Database& database, const Assignment& assignment,
                                        const User& pupil, int count) {
    const double level = pupil.rating.value;
    std::vector<Rated> drawn;
    // Up and down the index puzzles_by_band, so that the size of the library does not matter.
    for (const auto& [side, order] : {std::pair(">=", "ASC"), std::pair("<", "DESC")}) {
        const std::string rest = fmt::format(
            "AND CAST(p.rating / 25 AS INTEGER) {} CAST(:level / 25 AS INTEGER) AND (:repeats OR"
            " NOT EXISTS (SELECT 1 FROM attempts WHERE user = :pupil AND puzzle = p.number))"
            " ORDER BY CAST(p.rating / 25 AS INTEGER) {}",
            side, order);
        Statement rows = select_settable(database, assignment, pupil.id, rest, count);
        rows.bind(":level", level);
        std::ranges::copy(all_rows(std::move(rows), read_rated), std::back_inserter(drawn));
    }
    std::ranges::stable_sort(drawn, {},
                             [&](const Rated& puzzle) { return std::abs(puzzle.first - level); });
    drawn.resize(std::min(drawn.size(), static_cast<std::size_t>(count)));
    std::ranges::sort(drawn);
    return numbers_of(drawn);
}

std::vector<std::int64_t> draw_from_mistakes(Database& database, const Assignment& assignment,
                                             std::int64_t pupil) {
    Statement rows = database.query(fmt::format(
        "SELECT p.number FROM collections AS c JOIN links AS l ON l.collection = c.id"
        " JOIN puzzles AS p ON p.number = l.puzzle JOIN games AS g ON g.id = l.game"
        " WHERE ifnull(c.owner, 0) = :pupil AND l.mark = 'missed' AND NOT p.retired AND {}"
        " GROUP BY p.number ORDER BY max(g.day) DESC, max(l.loss) DESC, p.number LIMIT :count",
        not_set_before_sql));
    bind_novelty(rows.bind(":count", assignment.count), assignment, pupil);
    return all_rows(std::move(rows), single<std::int64_t>);
}

} // namespace tactix::store
