#pragma once

#include "lessons/race.hpp"
#include "solving/solution_view.hpp"

// Lessons that are on, and what came of those that have been. openapi.json says what each field
// means.
namespace tactix::lessons {

struct LessonSummary {
    LessonId id{};
    ClassId class_{};
    std::string class_name;
    std::int64_t at = 0;
    bool live = false;
    int questions = 0;
    int races = 0;
};
BOOST_DESCRIBE_STRUCT(LessonSummary, (), (id, class_, class_name, at, live, questions, races))

// For a coach. The newest first, without those that ended with nothing asked.
std::vector<LessonSummary> lessons_of_class(const Context& context, classes::ClassKey key);

struct LiveLessons {
    bool in_class = false;
    std::vector<LessonSummary> lessons;
};
BOOST_DESCRIBE_STRUCT(LiveLessons, (), (in_class, lessons))

LiveLessons live_lessons_of(const Context& context, UserId user);

struct QuestionResults : solving::Diagram {
    QuestionId id{};
    int number = 0;
    int turn = 0;
    std::optional<std::string> puzzle; // if it may be set as homework
    base::Flag set_up;
    std::optional<std::string> solution;
    std::size_t answered = 0;
    int missed = 0;
};
BOOST_DESCRIBE_STRUCT(QuestionResults, (solving::Diagram),
                      (id, number, turn, puzzle, set_up, solution, answered, missed))

struct MarkedAnswer {
    QuestionId question{};
    chess::Move move;
    std::string san;
    std::optional<std::string> verdict;
};
BOOST_DESCRIBE_STRUCT(MarkedAnswer, (), (question, move, san, verdict))

struct PupilsAnswers : classes::Person {
    std::vector<MarkedAnswer> answers;
};
BOOST_DESCRIBE_STRUCT(PupilsAnswers, (classes::Person), (answers))

struct LessonResults {
    LessonSummary lesson;
    std::vector<QuestionResults> questions;
    std::vector<PupilsAnswers> pupils;
    std::vector<RaceView> races;
};
BOOST_DESCRIBE_STRUCT(LessonResults, (), (lesson, questions, pupils, races))

LessonResults lesson_results(const Context& context, LessonKey key);

} // namespace tactix::lessons
