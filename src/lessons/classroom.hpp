#pragma once

#include "lessons/broadcast.hpp"
#include "lessons/verdicts.hpp"
#include "lessons/view.hpp"
#include "store/write_queue.hpp"

// Running a lesson: what its coach and its pupils do. All of it is stored, so a restart loses
// nothing.
namespace tactix::lessons {

// It has exactly one of these.
struct QuestionRequest {
    std::optional<std::string> puzzle;
    std::optional<std::string> fen;
    std::optional<CollectionId> collection;
    bool next_turn = false;
};
BOOST_DESCRIBE_STRUCT(QuestionRequest, (), (puzzle, fen, collection, next_turn))

struct RevealRequest {
    bool whole = false;
};
BOOST_DESCRIBE_STRUCT(RevealRequest, (), (whole))

struct AnswerRequest {
    std::string move;
    std::optional<QuestionId> question;
};
BOOST_DESCRIBE_STRUCT(AnswerRequest, (), (move, question))

struct LineRequest {
    std::vector<std::string> line;
    std::optional<std::size_t> ply;
};
BOOST_DESCRIBE_STRUCT(LineRequest, (), (line, ply))

struct LessonChange {
    std::optional<bool> shows_names;
    bool stop_race = false;
    bool end = false;
};
BOOST_DESCRIBE_STRUCT(LessonChange, (), (shows_names, stop_race, end))

class Classroom {
public:
    Classroom(const Context& context, engines::SearchQueue& searches, engines::Referee& referee,
              store::WriteQueue& writes);

    // It ends the class's earlier lesson.
    LessonKey begin(classes::ClassKey key);
    OwnLessonView view(LessonKey key);
    std::shared_ptr<base::Feed> follow(LessonKey key, const words::Locale& locale) {
        return broadcast_.follow(key, locale);
    }

    void ask(LessonKey key, const QuestionRequest& request);
    // The votes are shown at once. It returns when they have their verdicts.
    base::Task<OwnLessonView> reveal(LessonKey key, RevealRequest request);
    void show_line(LessonKey key, const LineRequest& request);
    void start_race(LessonKey key, const RaceRequest& request);
    void change(LessonKey key, const LessonChange& change);
    void erase(LessonKey key);

    // A later answer to the same question takes the earlier one's place.
    base::Task<OwnPart> answer(LessonKey key, AnswerRequest request);

private:
    // Lets a coach change a lesson that is live, and tells the room.
    void conduct(LessonKey key, const std::function<void(Database&, Attendance&)>& act);

    const Context& context_;
    store::WriteQueue& writes_;
    Broadcast broadcast_;
    Verdicts verdicts_;
};

} // namespace tactix::lessons
