#include "classes/homework_draw.hpp"

#include "classes/levels.hpp"
#include "store/draw.hpp"
#include "store/selection.hpp"

namespace tactix::classes {
namespace {

using store::Statement;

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

void bind_novelty(Statement& rows, const Assignment& assignment, std::optional<UserId> pupil) {
    rows.bind(":class", assignment.class_).bind(":assignment", assignment.id);
    rows.bind(":repeats", assignment.repeats).bind(":pupil", pupil);
}

// For a pupil, it leaves out what they have met too.
store::Draw draw_settable(Database& database, const Assignment& assignment,
                          std::optional<UserId> pupil, std::uint64_t seed) {
    store::Filter filter = assignment.filter;
    filter.viewer = {assignment.coach};
    filter.ordinary = true;
    store::DrawRules rules{
        .seed = seed,
        .condition = fmt::format("{} AND {} AND (:repeats OR NOT EXISTS (SELECT 1 FROM attempts"
                                 " WHERE user = :pupil AND puzzle = p.number))",
                                 settable_sql, not_set_before_sql),
        .bind = [&assignment, pupil](Statement& row) {
            bind_novelty(row.bind(":named", assignment.filter.collection.has_value()), assignment,
                         pupil);
        }};
    if (!assignment.repeats)
        rules.known_failures = [&database, pupil] { return store::puzzles_met(database, pupil); };
    return {database, filter, std::move(rules)};
}

// Where the pupil went wrong in their own games: in the latest games, the costliest first.
std::vector<PuzzleNumber> draw_from_mistakes(Database& database, const Assignment& assignment,
                                             UserId pupil) {
    Statement rows = database.query(fmt::format(
        "SELECT p.number FROM collections AS c JOIN links AS l ON l.collection = c.id"
        " JOIN puzzles AS p ON p.number = l.puzzle JOIN games AS g ON g.id = l.game"
        " WHERE ifnull(c.owner, 0) = :pupil AND l.mark = 'missed' AND NOT p.retired AND {}"
        " GROUP BY p.number ORDER BY max(g.day) DESC, max(l.loss) DESC, p.number LIMIT :count",
        not_set_before_sql));
    bind_novelty(rows.bind(":count", assignment.count), assignment, pupil);
    return rows.all<PuzzleNumber>();
}

} // namespace

bool may_be_set(Database& database, const Assignment& assignment, PuzzleNumber puzzle) {
    Statement row = database.query(
        fmt::format("SELECT 1 FROM puzzles AS p WHERE p.number = :puzzle AND {}", settable_sql));
    row.bind(":puzzle", puzzle).bind(":viewer", assignment.coach).bind(":named", true);
    return row.bind(":class", assignment.class_).next();
}

std::vector<PuzzleNumber> draw_for_class(Database& database, const Assignment& assignment,
                                         std::uint64_t seed) {
    store::Draw draw = draw_settable(database, assignment, std::nullopt, seed);
    return assignment.filter.collection ? draw.in_order(assignment.count)
                                        : draw.any(assignment.count);
}

void deal_homework(Database& database, const Assignment& assignment, UserId pupil,
                   const Context& context) {
    if (!is_undealt(database, assignment, pupil)) return;
    int left = assignment.count;
    const auto assign = [&](const std::vector<PuzzleNumber>& puzzles) {
        for (const PuzzleNumber puzzle : puzzles)
            assign_puzzle(database, assignment, pupil, puzzle);
        left -= static_cast<int>(puzzles.size());
    };
    if (assignment.personal == Personal::mistakes)
        assign(draw_from_mistakes(database, assignment, pupil));
    // Who has too few mistakes on record gets the rest at their level.
    if (left == 0) return;
    const rating::Level level =
        level_of(database, as_member(database, {pupil, assignment.class_}), context.clock());
    store::Draw draw = draw_settable(database, assignment, pupil, context.random());
    std::vector<PuzzleNumber> drawn;
    for (const double rating : level.ratings_to_ask(left))
        drawn = draw.near(rating, static_cast<int>(drawn.size()) + 1);
    assign(drawn);
}

} // namespace tactix::classes
