#include "lessons/log.hpp"

#include "formats/draft.hpp"
#include "puzzle/solution_text.hpp"

namespace tactix::lessons {

chess::Position Question::position() const {
    return as_puzzle().start();
}

puzzle::Puzzle Question::as_puzzle() const {
    puzzle::Puzzle asked{.goal = puzzle::parse_goal(goal).value()};
    formats::read_start(asked, fen, setup);
    if (!solution.empty()) asked.solution = puzzle::decode_solution(solution).value();
    return asked;
}

void Question::set_puzzle(const puzzle::Puzzle& asked) {
    fen = asked.before.fen();
    setup = asked.setup.uci();
    goal = name(asked.goal);
    solution = asked.solution.branches.empty() ? "" : puzzle::encode_solution(asked.solution);
}

Attendance as_attending(Database& database, LessonKey key) {
    Lesson lesson = found_or_refuse(find_lesson(database, key.lesson), "error.no_such_lesson");
    auto member = classes::find_member(database, lesson.class_, key.user);
    return {std::move(lesson), found_or_refuse(std::move(member), "error.no_such_lesson")};
}

Attendance as_teaching(Database& database, LessonKey key) {
    Attendance attendance = as_attending(database, key);
    if (!attendance.member.coaches()) throw Refusal(Fault::forbidden, "error.coaches_only");
    return attendance;
}

Lesson live(Lesson lesson, std::int64_t now) {
    if (!lesson.is_live(now)) throw Refusal(Fault::conflict, "error.lesson_over");
    return lesson;
}

std::optional<Lesson> find_lesson(Database& database, LessonId id) {
    return database.first<Lesson>("SELECT * FROM lessons WHERE id = ?", id);
}

std::optional<Question> find_question(Database& database, QuestionId id) {
    return database.first<Question>("SELECT * FROM lesson_questions WHERE id = ?", id);
}

Question current_question(Database& database, const Lesson& lesson) {
    if (!lesson.question) throw Refusal(Fault::conflict, "error.no_question");
    return find_question(database, *lesson.question).value();
}

std::vector<Answer> answers_to(Database& database, const Lesson& lesson, QuestionId question) {
    return database.all<Answer>(
        "SELECT user, move, verdict, refutation FROM lesson_answers"
        " CROSS JOIN lesson_verdicts USING (question, move) CROSS JOIN class_members USING (user)"
        " WHERE question = ? AND class = ? AND role = 'pupil' ORDER BY user",
        question, lesson.class_);
}

} // namespace tactix::lessons
