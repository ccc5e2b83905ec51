#pragma once

#include "lessons/race.hpp"
#include "solving/solution_view.hpp"

// A lesson as it stands. openapi.json says what each field means.
namespace tactix::lessons {

struct QuestionView : solving::Diagram {
    QuestionId id{};
    int number = 0;
    int turn = 0;
    std::optional<int> mate_in;
    bool revealed = false;
    base::Flag goes_on;
};
BOOST_DESCRIBE_STRUCT(QuestionView, (solving::Diagram),
                      (id, number, turn, mate_in, revealed, goes_on))

struct Vote {
    chess::Move move;
    int count = 0;
    std::optional<std::string> verdict;
    explanation::Explanation reasons;
    std::optional<std::vector<std::string>> names;
};
BOOST_DESCRIBE_STRUCT(Vote, (), (move, count, verdict, reasons, names))

struct ShownSolution {
    solving::Moves accepted;
    solving::Moves line;
    explanation::Explanation reasons;
    base::Flag one_of_many;
};
BOOST_DESCRIBE_STRUCT(ShownSolution, (), (accepted, line, reasons, one_of_many))

// What the whole room may see.
struct LessonView {
    LessonId id{};
    ClassId class_{};
    std::string class_name;
    bool ended = false;
    bool shows_names = false;
    int pupils = 0;
    std::size_t present = 0;
    base::OrNull<QuestionView> question;
    std::size_t answered = 0;
    std::optional<std::vector<Vote>> votes;
    std::optional<ShownSolution> solution;
    std::vector<std::string> line;
    std::size_t ply = 0;
    std::optional<RaceView> race;
};
BOOST_DESCRIBE_STRUCT(LessonView, (),
                      (id, class_, class_name, ended, shows_names, pupils, present, question,
                       answered, votes, solution, line, ply, race))

// `present` are the users who follow it now.
LessonView lesson_view(Database& database, const Lesson& lesson, std::span<const UserId> present,
                       std::int64_t now);

struct OwnPart {
    std::optional<chess::Move> move;
    std::optional<int> lane;
    std::optional<RunId> run;
};
BOOST_DESCRIBE_STRUCT(OwnPart, (), (move, lane, run))

struct PupilInRoom : classes::Person, OwnPart {
    bool present = false;
};
BOOST_DESCRIBE_STRUCT(PupilInRoom, (classes::Person, OwnPart), (present))

struct OwnLessonView : LessonView {
    classes::Role role = classes::Role::pupil;
    std::optional<OwnPart> mine;                  // for a pupil
    std::optional<std::vector<PupilInRoom>> room; // for a coach
};
BOOST_DESCRIBE_STRUCT(OwnLessonView, (LessonView), (role, mine, room))

OwnLessonView own_lesson_view(Database& database, const Attendance& attendance,
                              std::span<const UserId> present, std::int64_t now);

} // namespace tactix::lessons
