#pragma once

#include "classes/members.hpp"
#include "judge/verdict.hpp"
#include "solving/course.hpp"

// Lessons as they are stored, and who may see them.
namespace tactix::lessons {

enum class LessonId : std::int64_t {};
enum class QuestionId : std::int64_t {};
enum class RaceId : std::int64_t {};

struct Lesson {
    LessonId id{};
    ClassId class_{};
    std::int64_t started_at = 0;
    std::int64_t touched_at = 0;
    std::optional<std::int64_t> ended_at;
    bool shows_names = false;
    std::optional<QuestionId> question;
    std::optional<RaceId> race;
    std::vector<std::string> line; // in UCI, which may begin with the null move
    std::size_t ply = 0;

    // A coach who forgets to end it leaves it on for a few hours.
    [[nodiscard]] bool is_live(std::int64_t now) const {
        return !ended_at && now < touched_at + (3 * hour_ms);
    }
};
BOOST_DESCRIBE_STRUCT(Lesson, (),
                      (id, class_, started_at, touched_at, ended_at, shows_names, question, race,
                       line, ply))

// The whole solution is `explained` only after a combination's last turn, or if the coach wants.
BOOST_DEFINE_ENUM_CLASS(Stage, open, revealed, explained)

struct Question {
    QuestionId id{};
    LessonId lesson{};
    int number = 1;
    int turn = 1;
    std::optional<PuzzleNumber> puzzle;
    int revision = 0;
    std::optional<double> rating;
    std::optional<double> rd;
    std::string fen;
    std::string setup;
    std::string goal;
    std::string solution;
    std::int64_t asked_at = 0;
    Stage stage = Stage::open;

    // By the coach. A puzzle's revisions count from 1.
    [[nodiscard]] bool is_set_up() const { return revision == 0; }
    // Where the class is to move.
    [[nodiscard]] chess::Position position() const;
    // This turn and the later ones, as a puzzle. It has no solution until the engine has found one.
    [[nodiscard]] puzzle::Puzzle as_puzzle() const;
    // Takes the position, goal and solution.
    void set_puzzle(const puzzle::Puzzle& asked);
};
BOOST_DESCRIBE_STRUCT(Question, (),
                      (id, lesson, number, turn, puzzle, revision, rating, rd, fen, setup, goal,
                       solution, asked_at, stage))

// A user who asks something of a lesson.
struct LessonKey {
    UserId user{};
    LessonId lesson{};
};

struct Attendance {
    Lesson lesson;
    classes::Member member;
};

// To somebody outside its class, a lesson does not exist.
Attendance as_attending(Database& database, LessonKey key);
Attendance as_teaching(Database& database, LessonKey key);
// Also refuses one that is over.
Lesson live(Lesson lesson, std::int64_t now);

std::optional<Lesson> find_lesson(Database& database, LessonId id);
std::optional<Question> find_question(Database& database, QuestionId id);
// The one that is on show.
Question current_question(Database& database, const Lesson& lesson);

struct Answer {
    UserId user{};
    solving::Moves move; // one
    std::optional<std::string> verdict;
    std::optional<std::string> refutation;
};
BOOST_DESCRIBE_STRUCT(Answer, (), (user, move, verdict, refutation))

// Of those who are pupils of the class now.
std::vector<Answer> answers_to(Database& database, const Lesson& lesson, QuestionId question);

} // namespace tactix::lessons
