#include "api/routes.hpp"
#include "lessons/results.hpp"
#include "lessons/sources.hpp"

namespace tactix::api {
namespace {

lessons::LessonKey lesson_key(const Call& call) {
    return {call.user(), call.id<lessons::LessonId>("lesson")};
}

// What a coach does is answered with the lesson as it then stands.
template <typename Request, void (lessons::Classroom::*act)(lessons::LessonKey, const Request&)>
lessons::OwnLessonView conduct(Call& call, const Request& request) {
    (call.app.classroom.*act)(lesson_key(call), request);
    return call.app.classroom.view(lesson_key(call));
}

struct EventsRequest {
    std::optional<accounts::Notation> notation; // A browser sends no headers of ours with these.
};
BOOST_DESCRIBE_STRUCT(EventsRequest, (), (notation))

http::Response follow_lesson(Call& call, const EventsRequest& request) {
    words::Locale locale = call.locale();
    if (request.notation == accounts::Notation::figurines)
        locale.notation = words::Notation::figurines;
    http::Response response = http::content("text/event-stream", "");
    // Or nginx would hold the events back.
    response.headers.emplace_back("X-Accel-Buffering", "no");
    response.feed = call.app.classroom.follow(lesson_key(call), locale);
    return response;
}

} // namespace

void add_lesson_routes(Routes& routes) {
    using enum Access;
    using lessons::Classroom;
    routes.add("POST /classes/{class}/lessons", members, [](Call& call) {
        return call.app.classroom.view(
            call.app.classroom.begin({call.user(), call.id<ClassId>("class")}));
    });
    routes.add("GET /classes/{class}/lessons", {members, slow}, [](Call& call) {
        return named("lessons", lessons::lessons_of_class(
                                    call.context, {call.user(), call.id<ClassId>("class")}));
    });
    routes.add("GET /me/lessons", guests,
               [](Call& call) { return lessons::live_lessons_of(call.context, call.user()); });
    routes.add("GET /lessons/{lesson}", members,
               [](Call& call) { return call.app.classroom.view(lesson_key(call)); });
    routes.add("GET /lessons/{lesson}/events", members, follow_lesson);
    routes.add("PATCH /lessons/{lesson}", members,
               conduct<lessons::LessonChange, &Classroom::change>);
    routes.add("DELETE /lessons/{lesson}", {members, slow},
               [](Call& call) { call.app.classroom.erase(lesson_key(call)); });
    routes.add("GET /lessons/{lesson}/suggestions", {members, slow},
               [](Call& call) { return suggestions_for(call.context, lesson_key(call)); });
    routes.add("POST /lessons/{lesson}/questions", members,
               conduct<lessons::QuestionRequest, &Classroom::ask>);
    routes.add("POST /lessons/{lesson}/answers", members,
               [](Call& call, const lessons::AnswerRequest& request) {
                   return call.app.classroom.answer(lesson_key(call), request);
               });
    routes.add("POST /lessons/{lesson}/reveal", members,
               [](Call& call, const lessons::RevealRequest& request) {
                   return call.app.classroom.reveal(lesson_key(call), request);
               });
    routes.add("POST /lessons/{lesson}/line", members,
               conduct<lessons::LineRequest, &Classroom::show_line>);
    routes.add("POST /lessons/{lesson}/races", members,
               conduct<lessons::RaceRequest, &Classroom::start_race>);
    routes.add("POST /lessons/{lesson}/racers", members,
               [](Call& call) { return named("run", join_race(call.context, lesson_key(call))); });
    routes.add("GET /lessons/{lesson}/results", {members, slow},
               [](Call& call) { return lesson_results(call.context, lesson_key(call)); });
}

} // namespace tactix::api
