#include "lessons/sources.hpp"

#include "accounts/access.hpp"
#include "base/typed_text.hpp"
#include "classes/homework_draw.hpp"
#include "store/draw.hpp"

namespace tactix::lessons {
namespace {

// A condition on `puzzles AS p`.
constexpr std::string_view not_asked_sql =
    "NOT EXISTS (SELECT 1 FROM lesson_questions AS q CROSS JOIN lessons ON lessons.id = q.lesson"
    " WHERE q.puzzle = p.number AND class = :class AND lessons.id >= :first_lesson)";

// From the last week in which any homework was done. A pupil's own mistakes come apart.
constexpr std::string_view most_failed_sql = R"(
    WITH tries AS (
        SELECT puzzle, result, finished_at FROM assignments AS task
        CROSS JOIN runs ON runs.mode = :homework AND subject = task.id
        CROSS JOIN class_members AS seat ON (seat.class, seat.user) = (task.class, runs.user)
        CROSS JOIN attempt_log ON run = runs.id
        WHERE task.id IN (SELECT id FROM assignments WHERE class = :class ORDER BY id DESC LIMIT 10)
          AND personal IS NOT 'mistakes' AND role = 'pupil' AND result != 'lapsed')
    SELECT p.id AS puzzle, fen, setup, count(*) AS tried,
        sum(result NOT IN ('solved', 'overturned', 'playable')) AS failed
    FROM tries CROSS JOIN puzzles AS p ON number = tries.puzzle
    WHERE finished_at >= (SELECT max(finished_at) FROM tries) - :week AND NOT retired AND {}
    GROUP BY number HAVING failed ORDER BY failed DESC, tried, number LIMIT 12)";

// Those of homework, which the coach sees in its results, and those in the club's games that the
// coach has. Their order is that of their ids, which tells nothing of whose they are.
constexpr std::string_view own_mistakes_sql = R"(
    SELECT * FROM (
        SELECT p.id AS puzzle, fen, setup, NULL AS tried, NULL AS failed FROM puzzles AS p
        WHERE NOT retired AND {} AND number IN (
            SELECT l.puzzle FROM class_members AS seat
            CROSS JOIN collections AS c ON ifnull(c.owner, 0) = seat.user AND c.owner NOT NULL
            CROSS JOIN links AS l ON l.collection = c.id AND l.mark = 'missed'
            WHERE seat.class = :class AND role = 'pupil' AND (
                EXISTS (SELECT 1 FROM assigned_puzzles AS given CROSS JOIN assignments AS task
                    ON task.id = assignment WHERE given.puzzle = l.puzzle AND pupil = seat.user
                    AND task.class = :class AND personal = 'mistakes') OR
                EXISTS (SELECT 1 FROM links AS own CROSS JOIN collections AS coachs ON coachs.id = own.collection
                    WHERE own.puzzle = l.puzzle AND own.game = l.game AND coachs.owner = :coach)))
        ORDER BY number DESC LIMIT 12) ORDER BY puzzle)";

store::Statement not_yet_asked(Database& database, std::string_view sql, ClassId class_id) {
    store::Statement rows = database.query(fmt::format(fmt::runtime(sql), not_asked_sql));
    rows.bind(":class", class_id).bind(":first_lesson", 0);
    return rows;
}

} // namespace

Suggestions suggestions_for(const Context& context, LessonKey key) {
    return context.pool.read([&](Database& database) {
        const ClassId class_id = as_teaching(database, key).lesson.class_;
        return Suggestions{not_yet_asked(database, most_failed_sql, class_id)
                               .bind(":homework", classes::homework_mode)
                               .bind(":week", classes::week_ms)
                               .all<Suggestion>(),
                           not_yet_asked(database, own_mistakes_sql, class_id)
                               .bind(":coach", key.user)
                               .all<Suggestion>()};
    });
}

bool may_be_homework(Database& database, const classes::Member& coach, PuzzleNumber puzzle) {
    return classes::may_be_set(database, {.class_ = coach.class_, .coach = coach.user}, puzzle);
}

PuzzleNumber askable_puzzle(Database& database, const classes::Member& coach, std::string_view id) {
    const auto set_in_class = database.value<PuzzleNumber>(
        "SELECT number FROM puzzles AS p CROSS JOIN assigned_puzzles ON puzzle = number"
        " CROSS JOIN assignments AS task ON task.id = assignment WHERE p.id = ? AND class = ?"
        " AND (pupil IS NULL OR pupil IN (SELECT user FROM class_members WHERE class = "
        "task.class))",
        base::id_in_link(id), coach.class_);
    if (set_in_class) return *set_in_class;
    const store::StoredPuzzle stored = accounts::visible_puzzle(database, id, coach.user);
    if (!may_be_homework(database, coach, stored.number))
        throw Refusal(Fault::forbidden, "error.lent_puzzle", {{"id", stored.puzzle.id}});
    return stored.number;
}

PuzzleNumber next_of_collection(Database& database, const Attendance& teaching,
                                CollectionId collection) {
    const store::Filter filter = accounts::visible_filter(
        database, {.collection = collection, .goals = puzzle::GoalSet::all()},
        teaching.member.user);
    for (const LessonId first_lesson : {LessonId{}, teaching.lesson.id}) {
        const auto bind = [&](store::Statement& row) {
            row.bind(":class", teaching.lesson.class_).bind(":first_lesson", first_lesson);
        };
        for (const PuzzleNumber next :
             store::Draw(database, filter, {.condition = std::string(not_asked_sql), .bind = bind})
                 .in_order(1))
            return askable_puzzle(database, teaching.member,
                                  store::puzzle_by_number(database, next).puzzle.id);
    }
    throw Refusal(Fault::not_found, "error.finished.collection");
}

} // namespace tactix::lessons
