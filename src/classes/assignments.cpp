#include "classes/assignments.hpp"

#include "solving/log.hpp"

namespace tactix::classes {
namespace {

std::optional<Assignment> find_visible(Database& database, AssignmentKey key) {
    return database.first<Assignment>(
        "SELECT assignments.* FROM assignments JOIN class_members USING (class)"
        " WHERE id = ? AND user = ?",
        key.assignment, key.user);
}

} // namespace

std::vector<Assignment> assignments_of(Database& database, ClassId class_id) {
    return database.all<Assignment>("SELECT * FROM assignments WHERE class = ? ORDER BY id DESC",
                                    class_id);
}

Assignment visible_assignment(Database& database, AssignmentKey key) {
    return found_or_refuse(find_visible(database, key), "error.no_such_homework");
}

Assignment coached_assignment(Database& database, AssignmentKey key) {
    Assignment assignment = visible_assignment(database, key);
    as_coach(database, {key.user, assignment.class_});
    return assignment;
}

void assign_puzzle(Database& database, const Assignment& assignment, std::optional<UserId> pupil,
                   PuzzleNumber puzzle) {
    // The collection that was named; or else, only if the class cannot see the puzzle without it,
    // one of the coach's, rather an imported one than one that shows their games.
    const auto lender = database.value<CollectionId>(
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

bool is_undealt(Database& database, const Assignment& assignment, UserId pupil) {
    return assignment.personal &&
           !database.any("assigned_puzzles WHERE assignment = ? AND pupil = ?", assignment.id,
                         pupil);
}

std::vector<Exercise> exercises_of(Database& database, const Assignment& assignment,
                                   UserId member) {
    return database.all<Exercise>(
        "SELECT place AS number, given.puzzle, p.id AS puzzle_id, lent_from, result, a.revision,"
        " first_defence, later_defences, a.moves, own_moves, time_ms, finished_at, first"
        " FROM (SELECT puzzle, lent_from, row_number() OVER (ORDER BY id) AS place"
        "  FROM assigned_puzzles WHERE assignment = ?1 AND pupil IS ?2) AS given"
        " JOIN puzzles AS p ON p.number = given.puzzle"
        " LEFT JOIN attempt_log AS a ON a.id = (SELECT min(id) FROM attempts"
        "  INDEXED BY attempts_by_user_and_puzzle WHERE user = ?3 AND puzzle = p.number"
        "  AND result != 'lapsed' AND run = (SELECT id FROM runs WHERE mode = ?4"
        "   AND subject = ?1 AND round = 1 AND user = ?3))"
        " WHERE a.id OR NOT p.retired ORDER BY place",
        assignment.id, assignment.personal ? std::optional(member) : std::nullopt, member,
        homework_mode);
}

bool is_finished(std::span<const Exercise> exercises) {
    return !exercises.empty() && std::ranges::all_of(exercises, &Exercise::is_done);
}

// Most have tried as many puzzles as were set, or none, and then no puzzle needs looking up.
int count_finished(Database& database, const Assignment& assignment) {
    return database.count(
        "class_members AS seat CROSS JOIN runs ON mode = ?3 AND subject = ?1 AND round = 1"
        " AND runs.user = seat.user WHERE class = ?2 AND role = 'pupil' AND ("
        " SELECT count(*) = ?4 OR count(*) > 0 AND NOT EXISTS ("
        "  SELECT 1 FROM assigned_puzzles AS given WHERE assignment = ?1"
        "  AND pupil IS iif(?5, seat.user, NULL) AND NOT EXISTS (SELECT 1 FROM attempts"
        "   WHERE run = runs.id AND puzzle = given.puzzle AND result != 'lapsed')"
        "  AND NOT (SELECT retired FROM puzzles WHERE number = given.puzzle))"
        " FROM (SELECT DISTINCT puzzle FROM attempts WHERE run = runs.id AND result != 'lapsed'))",
        assignment.id, assignment.class_, homework_mode, assignment.count,
        assignment.personal.has_value());
}

bool is_to_do(Database& database, AssignmentKey key, PuzzleNumber puzzle) {
    const auto assignment = find_visible(database, key);
    return assignment && std::ranges::any_of(exercises_of(database, *assignment, key.user),
                                             [&](const Exercise& exercise) {
                                                 return exercise.puzzle == puzzle &&
                                                        !exercise.is_done();
                                             });
}

store::Preference drawn_from(const Assignment& assignment, const Exercise& exercise) {
    return {exercise.lent_from ? exercise.lent_from : assignment.filter.collection,
            assignment.personal == Personal::mistakes ? store::Mark::missed
                                                      : assignment.filter.mark};
}

RunId homework_run(Database& database, UserId member, AssignmentId assignment, std::int64_t now) {
    return solving::run_of(
        database, {member, solving::Mode::named(homework_mode), format_as(assignment), 1, now});
}

std::string homework_scope(AssignmentId assignment) {
    return fmt::format("assignment {}", assignment);
}

} // namespace tactix::classes
