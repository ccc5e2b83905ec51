#include "api/routes.hpp"
#include "api/views.hpp"

namespace tactix::api {
namespace {

http::Response post_report(Call& call) {
    std::ignore = call.user(); // Refuses a login that has ended.
    const Input& body = call.body;
    store::ReportForm form{.puzzle_id = body.puzzle_id("puzzle"),
                           .mode = body.word<store::Mode>("mode"),
                           .solution = body.text_or_blank("solution"),
                           .score = body.text_or_blank("score"),
                           .program = body.text_or_blank("program"),
                           .seconds = body.has("seconds") ? body.number("seconds") : 0,
                           .next_best_score = body.text_or_blank("next_best_score"),
                           .comment = body.text_or_blank("comment")};
    return json_response(report_json(call.trainer.reports.file(call.visitor, std::move(form))));
}

http::Response get_own_reports(Call& call) {
    return json_response(
        {{"reports", list_json(call.trainer.reports.of(call.user().id), report_json)}});
}

http::Response get_all_reports(Call& call) {
    call.require_admin();
    return json_response({{"reports", list_json(call.trainer.reports.to_review(), report_json)}});
}

http::Response post_review(Call& call) {
    call.require_admin();
    const auto action = call.body.word<train::Review>("action");
    return json_response(report_json(call.trainer.reports.review(
        call.path_id("report"), action, call.body.text_or_blank("reason"))));
}

http::Response get_standing(Call& call) {
    call.require_admin();
    return json_response(
        standing_json(call.trainer.reports.standing(call.user().id, call.path.at("id"))));
}

http::Response post_standing(Call& call) {
    call.require_admin();
    constexpr std::array<std::string_view, 2> actions{"restore", "retire"};
    const bool retired = actions.at(call.body.choice("action", actions)) == "retire";
    return json_response(standing_json(call.trainer.reports.set_retired(
        call.user().id, call.path.at("id"), retired, call.body.text_or_blank("reason"))));
}

} // namespace

Routes report_routes() {
    return {
        {"GET", "/api/v1/reports", get_own_reports},
        {"POST", "/api/v1/reports", post_report},
        {"GET", "/api/v1/admin/reports", get_all_reports, slow},
        {"POST", "/api/v1/admin/reports/{report}", post_review},
        {"GET", "/api/v1/admin/puzzles/{id}", get_standing},
        {"POST", "/api/v1/admin/puzzles/{id}", post_standing},
    };
}

} // namespace tactix::api
