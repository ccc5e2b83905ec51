#include "lessons/classroom.hpp"

#include "formats/draft.hpp"
#include "lessons/sources.hpp"
#include "solving/analysis.hpp"
#include "solving/disclosure.hpp"
#include "solving/start.hpp"
#include "solving/tried_move.hpp"

namespace tactix::lessons {
namespace {

constexpr int max_lessons_of_class = 500;
constexpr int max_questions_of_lesson = 300;

Question about_puzzle(Database& database, const Attendance& teaching, PuzzleNumber number,
                      std::int64_t now) {
    const store::StoredPuzzle stored = store::puzzle_by_number(database, number);
    if (stored.retired) throw Refusal(Fault::conflict, "error.retired", {{"id", stored.puzzle.id}});
    solving::refuse_if_at_stake(database, teaching.member.user, stored, now);
    Question question{.puzzle = number, .revision = stored.revision};
    question.set_puzzle(stored.puzzle);
    if (puzzle::is_rated(stored.puzzle.goal)) {
        question.rating = stored.puzzle.rating;
        question.rd = stored.puzzle.rd;
    }
    return question;
}

Question about_position(Database& database, UserId coach, const std::string& fen,
                        std::int64_t now) {
    const auto position = chess::Position::from_fen(fen);
    if (!position)
        throw Refusal(Fault::bad_input, "place.no_position", {{"cause", position.error()}});
    if (position->legal_moves().empty())
        throw Refusal(Fault::bad_input, "error.no_solution.game_over");
    solving::refuse_if_it_would_help(database, coach, *position, now);
    puzzle::Puzzle unsolved;
    formats::set_start(unsolved, *position);
    Question question;
    question.set_puzzle(unsolved);
    return question;
}

Question next_turn_of(Database& database, const Lesson& lesson) {
    const Question last = current_question(database, lesson);
    const puzzle::Puzzle asked = last.as_puzzle();
    if (last.stage == Stage::open) throw Refusal(Fault::conflict, "error.not_revealed");
    if (asked.solution.branches.empty() || !asked.solution.branches.front().reply)
        throw Refusal(Fault::conflict, "error.no_next_turn");
    const puzzle::Branch& best = asked.solution.branches.front();
    Question question{.number = last.number,
                      .turn = last.turn + 1,
                      .puzzle = last.puzzle,
                      .revision = last.revision};
    question.set_puzzle({.before = asked.start().after(best.move),
                         .setup = *best.reply,
                         .solution = best.next,
                         .goal = asked.goal});
    return question;
}

Question question_for(Database& database, const Attendance& teaching,
                      const QuestionRequest& request, std::int64_t now) {
    const std::array given{request.puzzle.has_value(), request.fen.has_value(),
                           request.collection.has_value(), request.next_turn};
    if (std::ranges::count(given, true) != 1)
        throw Refusal(Fault::bad_input, "error.bad_choice.question");
    if (request.next_turn) return next_turn_of(database, teaching.lesson);
    Question question =
        request.fen
            ? about_position(database, teaching.member.user, *request.fen, now)
            : about_puzzle(database, teaching,
                           request.puzzle
                               ? askable_puzzle(database, teaching.member, *request.puzzle)
                               : next_of_collection(database, teaching, *request.collection),
                           now);
    question.number =
        1 +
        *database.value<int>("SELECT ifnull(max(number), 0) FROM lesson_questions WHERE lesson = ?",
                             teaching.lesson.id);
    return question;
}

void clear_stage(Database& database, Lesson& lesson, std::int64_t now) {
    if (lesson.race) stop_race(database, *lesson.race, now);
    lesson.race.reset();
    lesson.question.reset();
    lesson.line.clear();
    lesson.ply = 0;
}

void end_lesson(Database& database, Lesson& lesson, std::int64_t now) {
    clear_stage(database, lesson, now);
    lesson.ended_at = std::min(now, lesson.touched_at);
}

} // namespace

Classroom::Classroom(const Context& context, engines::SearchQueue& searches,
                     engines::Referee& referee, store::WriteQueue& writes)
    : context_(context), writes_(writes), broadcast_(context),
      verdicts_(context, searches, referee,
                [this](LessonId lesson) { broadcast_.publish(lesson); }) {}

LessonKey Classroom::begin(classes::ClassKey key) {
    const std::int64_t now = context_.clock();
    return context_.pool.write([&](Database& database) {
        classes::as_coach(database, key);
        for (Lesson& earlier : database.all<Lesson>(
                 "SELECT * FROM lessons WHERE class = ? AND ended_at IS NULL", key.class_id)) {
            end_lesson(database, earlier, now);
            database.update("lessons", earlier.id, earlier);
        }
        if (database.count("lessons WHERE class = ?", key.class_id) >= max_lessons_of_class)
            throw Refusal(Fault::conflict, "error.too_many.lessons",
                          {{"most", max_lessons_of_class}});
        const Lesson lesson{.class_ = key.class_id, .started_at = now, .touched_at = now};
        return LessonKey{key.user, database.insert<LessonId>("lessons", lesson)};
    });
}

OwnLessonView Classroom::view(LessonKey key) {
    const std::vector<UserId> present = broadcast_.present_at(key.lesson);
    return context_.pool.read([&](Database& database) {
        return own_lesson_view(database, as_attending(database, key), present, context_.clock());
    });
}

void Classroom::ask(LessonKey key, const QuestionRequest& request) {
    conduct(key, [&](Database& database, Attendance& teaching) {
        const std::int64_t now = context_.clock();
        if (database.count("lesson_questions WHERE lesson = ?", key.lesson) >=
            max_questions_of_lesson)
            throw Refusal(Fault::conflict, "error.too_many.questions",
                          {{"most", max_questions_of_lesson}});
        Question question = question_for(database, teaching, request, now);
        question.lesson = key.lesson;
        question.asked_at = now;
        clear_stage(database, teaching.lesson, now);
        teaching.lesson.question = database.insert<QuestionId>("lesson_questions", question);
        const puzzle::Puzzle asked = asked_in(database, question);
        // Any of them may see its solution on the screen.
        for (const classes::Member& member : classes::members_of(database, teaching.lesson.class_))
            solving::disclose_quietly(database, member.user, asked);
    });
}

base::Task<OwnLessonView> Classroom::reveal(LessonKey key, RevealRequest request) {
    QuestionId id{};
    conduct(key, [&](Database& database, const Attendance& teaching) {
        const Question question = current_question(database, teaching.lesson);
        id = question.id;
        database.execute(
            "UPDATE lesson_questions SET stage = ? WHERE id = ?",
            std::max(question.stage, request.whole ? Stage::explained : Stage::revealed), id);
    });
    co_await verdicts_.judge_now(id);
    co_return view(key);
}

void Classroom::show_line(LessonKey key, const LineRequest& request) {
    conduct(key, [&](Database& database, Attendance& teaching) {
        Lesson& lesson = teaching.lesson;
        const Question question = current_question(database, lesson);
        if (question.stage == Stage::open) throw Refusal(Fault::conflict, "error.not_revealed");
        lesson.line.clear();
        chess::Position position = question.position();
        for (const std::string& text : request.line) {
            // A threat's line begins with a pass.
            const bool passes =
                text == chess::Move().uci() && lesson.line.empty() && !position.in_check();
            const chess::Move move = passes ? chess::Move() : solving::legal_move(position, text);
            lesson.line.push_back(move.uci());
            position = passes ? position.after_pass() : position.after(move);
        }
        lesson.ply = std::min(request.ply.value_or(lesson.line.size()), lesson.line.size());
    });
}

void Classroom::start_race(LessonKey key, const RaceRequest& request) {
    conduct(key, [&](Database& database, Attendance& teaching) {
        clear_stage(database, teaching.lesson, context_.clock());
        teaching.lesson.race = open_race(database, teaching, request, context_.random());
    });
}

void Classroom::change(LessonKey key, const LessonChange& change) {
    conduct(key, [&](Database& database, Attendance& teaching) {
        Lesson& lesson = teaching.lesson;
        lesson.shows_names = change.shows_names.value_or(lesson.shows_names);
        if (change.stop_race && lesson.race) stop_race(database, *lesson.race, context_.clock());
        if (change.end) end_lesson(database, lesson, context_.clock());
    });
}

void Classroom::erase(LessonKey key) {
    context_.pool.write([&](Database& database) {
        Lesson lesson = as_teaching(database, key).lesson;
        clear_stage(database, lesson, context_.clock());
        database.execute("DELETE FROM lessons WHERE id = ?", key.lesson);
    });
    broadcast_.publish(key.lesson);
}

base::Task<OwnPart> Classroom::answer(LessonKey key, AnswerRequest request) {
    const auto store = [&](Database& database) {
        const auto [lesson, member] = as_attending(database, key);
        if (member.coaches()) throw Refusal(Fault::forbidden, "error.pupils_only");
        const Question question = current_question(database, live(lesson, context_.clock()));
        if (question.stage != Stage::open || request.question.value_or(question.id) != question.id)
            throw Refusal(Fault::conflict, "error.question_over");
        const chess::Move move = solving::legal_move(question.position(), request.move);
        database.execute("REPLACE INTO lesson_answers VALUES (?, ?, ?)", question.id, key.user,
                         move.uci());
        Verdicts::await_verdict(database, question, move);
        return move;
    };
    const chess::Move move = co_await writes_.write(store);
    broadcast_.publish(key.lesson);
    verdicts_.wake();
    co_return OwnPart{move};
}

void Classroom::conduct(LessonKey key, const std::function<void(Database&, Attendance&)>& act) {
    context_.pool.write([&](Database& database) {
        Attendance teaching = as_teaching(database, key);
        teaching.lesson = live(teaching.lesson, context_.clock());
        teaching.lesson.touched_at = context_.clock();
        act(database, teaching);
        database.update("lessons", key.lesson, teaching.lesson);
    });
    broadcast_.publish(key.lesson);
}

} // namespace tactix::lessons
