#include "lessons/results.hpp"

#include "base/lists.hpp"
#include "chess/notation.hpp"
#include "lessons/sources.hpp"
#include "lessons/verdicts.hpp"
#include "solving/disclosure.hpp"

namespace tactix::lessons {
namespace {

LessonSummary summary_of(Database& database, const Lesson& lesson, std::int64_t now) {
    return {lesson.id,
            lesson.class_,
            classes::class_by_id(database, lesson.class_).name,
            lesson.started_at,
            lesson.is_live(now),
            database.count("lesson_questions WHERE lesson = ? AND turn = 1", lesson.id),
            database.count("races WHERE lesson = ?", lesson.id)};
}

QuestionResults results_of(Database& database, const classes::Member& coach,
                           const Question& question, solving::Disclosure& disclosure) {
    QuestionResults results{
        {question.fen, question.setup}, question.id, question.number, question.turn};
    results.set_up = question.is_set_up();
    puzzle::Puzzle whole = question.as_puzzle();
    const std::string solution =
        whole.solution.branches.empty()
            ? ""
            : chess::to_numbered_san(whole.start(), main_line(whole.solution));
    if (question.puzzle) {
        const store::StoredPuzzle stored = store::puzzle_by_number(database, *question.puzzle);
        if (!stored.retired && may_be_homework(database, coach, stored.number))
            results.puzzle = stored.puzzle.id;
        whole = stored.puzzle;
    }
    if (disclosure.may_show_solution(whole)) results.solution = base::unless_empty(solution);
    return results;
}

} // namespace

std::vector<LessonSummary> lessons_of_class(const Context& context, classes::ClassKey key) {
    std::vector<LessonSummary> summaries;
    context.pool.read([&](Database& database) {
        classes::as_coach(database, key);
        for (const Lesson& lesson : database.all<Lesson>(
                 "SELECT * FROM lessons WHERE class = ? ORDER BY id DESC", key.class_id)) {
            LessonSummary summary = summary_of(database, lesson, context.clock());
            if (summary.live || summary.questions + summary.races > 0)
                summaries.push_back(std::move(summary));
        }
    });
    return summaries;
}

LiveLessons live_lessons_of(const Context& context, UserId user) {
    return context.pool.read([&](Database& database) {
        LiveLessons found{.in_class = database.any("class_members WHERE user = ?", user)};
        for (const Lesson& lesson : database.all<Lesson>(
                 "SELECT lessons.* FROM class_members CROSS JOIN lessons USING (class)"
                 " WHERE user = ? AND ended_at IS NULL ORDER BY id DESC",
                 user)) {
            if (lesson.is_live(context.clock()))
                found.lessons.push_back(summary_of(database, lesson, context.clock()));
        }
        return found;
    });
}

LessonResults lesson_results(const Context& context, LessonKey key) {
    return solving::disclosing(
        context, key.user, [&](Database& database, solving::Disclosure& disclosure) {
            const auto [lesson, coach] = as_teaching(database, key);
            LessonResults results{summary_of(database, lesson, context.clock())};
            for (const classes::Member& pupil : classes::pupils_of(database, lesson.class_))
                results.pupils.push_back({person_of(pupil)});
            for (const Question& question : database.all<Question>(
                     "SELECT * FROM lesson_questions WHERE lesson = ? ORDER BY id", lesson.id)) {
                QuestionResults& column = results.questions.emplace_back(
                    results_of(database, coach, question, disclosure));
                const chess::Position position = question.position();
                for (const Answer& answer : answers_to(database, lesson, question.id)) {
                    ++column.answered;
                    if (answer.verdict == name(judge::Verdict::wrong)) ++column.missed;
                    std::ranges::find(results.pupils, answer.user, &PupilsAnswers::id)
                        ->answers.push_back({question.id, answer.move.front(),
                                             chess::to_san(position, answer.move.front()),
                                             answer.verdict});
                }
            }
            for (const RaceId race : database.all<RaceId>(
                     "SELECT id FROM races WHERE lesson = ? ORDER BY id", lesson.id))
                results.races.push_back(race_view(database, lesson, race, true));
            return results;
        });
}

} // namespace tactix::lessons
