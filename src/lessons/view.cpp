#include "lessons/view.hpp"

#include "base/lists.hpp"
#include "judge/prompt.hpp"
#include "lessons/verdicts.hpp"
#include "puzzle/solution_text.hpp"

namespace tactix::lessons {
namespace {

// A move that only wins more slowly is not told to be a mistake.
explanation::Explanation reasons_against(const puzzle::Puzzle& asked, const Answer& answer) {
    const auto refutation = puzzle::decode_mistake(answer.refutation.value_or(""));
    if (!refutation || judge::is_slower_win(asked.goal, refutation->score.value())) return {};
    return explanation::explain_try(asked.start(), *refutation);
}

// The commonest first.
std::vector<Vote> votes_of(Database& database, const Lesson& lesson, const puzzle::Puzzle& asked,
                           const std::vector<Answer>& answers) {
    std::vector<Vote> votes;
    for (const Answer& answer : answers) {
        auto vote = std::ranges::find(votes, answer.move.front(), &Vote::move);
        if (vote == votes.end()) {
            vote = votes.insert(
                vote, {answer.move.front(), 0, answer.verdict, reasons_against(asked, answer)});
            if (lesson.shows_names) vote->names.emplace();
        }
        ++vote->count;
        if (vote->names)
            vote->names->push_back(
                classes::as_member(database, {answer.user, lesson.class_}).shown_name());
    }
    std::ranges::sort(votes, {},
                      [](const Vote& vote) { return std::pair(-vote.count, vote.move.uci()); });
    return votes;
}

// Until it is explained, nothing of the later turns.
ShownSolution solution_of(const puzzle::Puzzle& asked, const Question& question, bool goes_on) {
    ShownSolution shown{asked.solution.accepted_moves(), {asked.solution.branches.front().move}};
    if (goes_on && question.stage != Stage::explained) return shown;
    shown.line = whole_line(asked.solution);
    // A position with neither a win nor a mistake in it has only its best line to show.
    shown.one_of_many = asked.goal == puzzle::Goal::avoid && !asked.mistake;
    if (!shown.one_of_many) shown.reasons = explanation::explain(asked);
    return shown;
}

void add_question(Database& database, const Lesson& lesson, LessonView& view) {
    const Question question = current_question(database, lesson);
    const puzzle::Puzzle asked = asked_in(database, question);
    const std::vector<Answer> answers = answers_to(database, lesson, question.id);
    const bool is_solved = !asked.solution.branches.empty();
    QuestionView& shown = view.question.emplace(
        QuestionView{{question.fen, question.setup}, question.id, question.number, question.turn});
    if (is_solved) shown.mate_in = judge::announced_mate(asked);
    view.answered = answers.size();
    shown.revealed = question.stage != Stage::open;
    if (!shown.revealed) return;
    view.votes = votes_of(database, lesson, asked, answers);
    view.line = lesson.line;
    view.ply = lesson.ply;
    if (!is_solved) return;
    shown.goes_on = asked.solution.branches.front().reply.has_value();
    view.solution = solution_of(asked, question, shown.goes_on);
}

} // namespace

LessonView lesson_view(Database& database, const Lesson& lesson, std::span<const UserId> present,
                       std::int64_t now) {
    const auto pupils = database.all<UserId>(
        "SELECT user FROM class_members WHERE class = ? AND role = 'pupil'", lesson.class_);
    LessonView view{lesson.id,
                    lesson.class_,
                    classes::class_by_id(database, lesson.class_).name,
                    !lesson.is_live(now),
                    lesson.shows_names,
                    static_cast<int>(pupils.size())};
    view.present = std::ranges::count_if(
        pupils, [&](UserId pupil) { return std::ranges::find(present, pupil) != present.end(); });
    if (lesson.question) add_question(database, lesson, view);
    if (lesson.race) view.race = race_view(database, lesson, *lesson.race, lesson.shows_names);
    return view;
}

OwnLessonView own_lesson_view(Database& database, const Attendance& attendance,
                              std::span<const UserId> present, std::int64_t now) {
    const auto& [lesson, member] = attendance;
    OwnLessonView view{lesson_view(database, lesson, present, now), member.role};
    const std::vector<Answer> answers =
        lesson.question ? answers_to(database, lesson, *lesson.question) : std::vector<Answer>();
    const std::vector<RacerView> racers = view.race.value_or(RaceView{}).standings;
    const auto part_of = [&](UserId pupil) {
        OwnPart part;
        if (const auto answer = std::ranges::find(answers, pupil, &Answer::user);
            answer != answers.end())
            part.move = answer->move.front();
        if (const auto racer = std::ranges::find(racers, pupil, &RacerView::user);
            racer != racers.end())
            part = {.lane = racer->lane, .run = racer->run};
        return part;
    };
    if (!member.coaches()) {
        view.mine = part_of(member.user);
        return view;
    }
    view.room = base::transformed(
        classes::pupils_of(database, lesson.class_), [&](const classes::Member& pupil) {
            return PupilInRoom{person_of(pupil), part_of(pupil.user),
                               std::ranges::find(present, pupil.user) != present.end()};
        });
    return view;
}

} // namespace tactix::lessons
