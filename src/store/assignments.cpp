#include "store/assignments.hpp"

#include "store/moves.hpp"

namespace tactix::store {
namespace {

std::string select_assignments(std::string_view rest) {
    return "SELECT id, class, coach, name, set_at, due_at, count, repeats, themes, more_themes,"
           " min_rating, max_rating, min_moves, max_moves, collection, mark, goals, personal"
           " FROM assignments " +
           std::string(rest);
}

Assignment read_assignment(Columns& columns) {
    Assignment set;
    Filter& filter = set.filter;
    columns.into(set.id, set.class_id, set.coach, set.name, set.set_at, set.due_at, set.count,
                 set.repeats, filter.themes.bits, filter.themes.more_bits, filter.min_rating,
                 filter.max_rating, filter.min_moves, filter.max_moves, filter.collection);
    filter.mark = parse_mark(columns.next<std::string_view>());
    filter.goals =
        puzzle::GoalSet::parse(columns.next<std::string_view>()).value_or(puzzle::GoalSet());
    set.personal = parse_word<Personal>(columns.next<std::string_view>());
    return set;
}

Exercise read_exercise(Columns& columns) {
    Exercise exercise;
    columns.into(exercise.number, exercise.puzzle, exercise.puzzle_id, exercise.lent_from);
    if (const auto result = parse_word<Result>(columns.next<std::string_view>())) {
        Try tried{.result = *result, .moves = stored_moves(columns.next<std::string_view>())};
        columns.into(tried.revision, tried.time_ms, tried.at, tried.met_before);
        exercise.tried = std::move(tried);
    }
    return exercise;
}

} // namespace

std::int64_t add_assignment(Database& database, const Assignment& assignment) {
    const Filter& filter = assignment.filter;
    database.execute(
        "INSERT INTO assignments (class, coach, name, set_at, due_at, count, repeats, themes,"
        " more_themes, min_rating, max_rating, min_moves, max_moves, collection, mark, goals,"
        " personal) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        assignment.class_id, assignment.coach, assignment.name, assignment.set_at,
        assignment.due_at, assignment.count, assignment.repeats, filter.themes.bits,
        filter.themes.more_bits, filter.min_rating, filter.max_rating, filter.min_moves,
        filter.max_moves, filter.collection, Preference{.mark = filter.mark}.mark_name(),
        filter.goals.text(),
        assignment.personal ? std::optional(word(*assignment.personal)) : std::nullopt);
    return database.last_insert_id();
}

void save_assignment(Database& database, const Assignment& assignment) {
    database.execute("UPDATE assignments SET name = ?, due_at = ? WHERE id = ?", assignment.name,
                     assignment.due_at, assignment.id);
}

void delete_assignment(Database& database, std::int64_t id) {
    database.execute("DELETE FROM assignments WHERE id = ?", id);
}

std::optional<Assignment> find_assignment(Database& database, std::int64_t id) {
    return first_row(database.query(select_assignments("WHERE id = ?"), id), read_assignment);
}

std::vector<Assignment> assignments_of(Database& database, std::int64_t class_id) {
    return all_rows(
        database.query(select_assignments("WHERE class = ? ORDER BY id DESC"), class_id),
        read_assignment);
}

void assign_puzzle(Database& database, const Assignment& assignment,
                   std::optional<std::int64_t> pupil, std::int64_t puzzle) {
    // The collection that was named; or else, only if the class cannot see the puzzle without it,
    // one of the coach's, rather an imported one than one that shows their games.
    const auto lender = database.value<std::int64_t>(
        "SELECT c.id FROM links AS l JOIN collections AS c ON c.id = l.collection"
        " JOIN puzzles AS p ON p.number = l.puzzle WHERE l.puzzle = ?1 AND c.owner = ?2"
        " AND (c.id IS ?3 OR l.game IS NULL OR NOT p.in_library)"
        " ORDER BY c.id IS ?3 DESC, l.game IS NULL DESC, c.id",
        puzzle, assignment.coach, assignment.filter.collection);
    database.execute(
        "INSERT INTO assigned_puzzles (assignment, pupil, puzzle, lent_from, title, intro, lines)"
        " SELECT ?1, ?2, ?3, ?4, title, intro, lines FROM (SELECT 1)"
        " LEFT JOIN notes ON puzzle = ?3 AND collection = ?4",
        assignment.id, pupil, puzzle, lender);
}

std::vector<Exercise> exercises_of(Database& database, const Assignment& assignment,
                                   std::int64_t member) {
    Statement rows = database.query(
        "SELECT given.place, p.number, p.id, given.lent_from, ifnull(o.new_result, a.result), "
        "a.moves,"
        " a.revision, max(0, a.finished_at - a.started_at - a.paused_ms), a.finished_at,"
        " NOT a.first"
        " FROM (SELECT puzzle, lent_from, row_number() OVER (ORDER BY id) AS place"
        "  FROM assigned_puzzles WHERE assignment = :assignment AND pupil IS :pupil) AS given"
        " JOIN puzzles AS p ON p.number = given.puzzle"
        " LEFT JOIN attempts AS a ON a.id = (SELECT min(id) FROM attempts"
        "  INDEXED BY attempts_by_user_and_puzzle WHERE user = :viewer AND puzzle = p.number"
        "  AND result != 'lapsed' AND run = (SELECT id FROM runs WHERE mode = 'homework'"
        "   AND subject = :assignment AND round = 1 AND user = :viewer))"
        " LEFT JOIN overturns AS o ON o.attempt = a.id"
        " WHERE a.id OR NOT p.retired ORDER BY given.place");
    rows.bind(":assignment", assignment.id)
        .bind(":pupil", assignment.personal ? std::optional(member) : std::nullopt);
    rows.bind(":viewer", member);
    return all_rows(std::move(rows), read_exercise);
}

bool has_been_dealt(Database& database, std::int64_t assignment, std::int64_t pupil) {
    return database
        .query("SELECT 1 FROM assigned_puzzles WHERE assignment = ? AND pupil = ?", assignment,
               pupil)
        .next();
}

int count_tries(Database& database, std::int64_t class_id) {
    return database
        .value<int>(
            "SELECT count(*) FROM assignments AS task CROSS JOIN runs"
            " ON runs.mode = 'homework' AND subject = task.id JOIN attempts ON run = runs.id"
            " JOIN class_members AS seat ON seat.class = task.class AND seat.user = runs.user"
            " WHERE task.class = ? AND role = 'pupil' AND result != 'lapsed'",
            class_id)
        .value();
}

int count_set_as_homework(Database& database, std::int64_t user,
                          std::optional<std::int64_t> collection,
                          std::optional<std::int64_t> class_id) {
    return database
        .value<int>("SELECT count(DISTINCT puzzle) FROM collections AS c"
                    " CROSS JOIN links ON links.collection = c.id"
                    " JOIN assigned_puzzles USING (puzzle) JOIN assignments AS task"
                    " ON task.id = assignment WHERE owner = ?1 AND ifnull(c.id = ?2, 1)"
                    " AND ifnull(task.class = ?3, 1) AND pupil IS NOT ?1"
                    " AND (lent_from = c.id OR NOT (SELECT in_library FROM puzzles"
                    "  WHERE number = puzzle))",
                    user, collection, class_id)
        .value();
}

} // namespace tactix::store
