#include "api/routes.hpp"
#include "api/views.hpp"

namespace tactix::api {
namespace {

constexpr std::size_t max_remark_length = 2000;

std::string remark_in(const Call& call, std::string_view field) {
    return call.body.has(field) ? call.body.text(field, max_remark_length) : "";
}

http::Response post_report(Call& call) {
    std::ignore = call.user(); // Refuses a login that has ended.
    constexpr double a_month = 30 * 24 * 3600;
    const Input& body = call.body;
    const auto line = [&](std::string_view field, std::size_t most_characters) {
        return body.has(field) ? body.line(field, most_characters) : "";
    };
    store::ReportForm form{.puzzle_id = body.puzzle_id("puzzle"),
                           .mode = body.word<store::Mode>("mode"),
                           .solution = body.has("solution") ? body.text("solution", 500) : "",
                           .score = line("score", 16),
                           .program = line("program", 100),
                           .seconds = body.has("seconds") ? body.number("seconds", 0, a_month) : 0,
                           .next_best_score = line("next_best_score", 16),
                           .comment = remark_in(call, "comment")};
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
    return json_response(report_json(
        call.trainer.reports.review(call.path_id("report"), action, remark_in(call, "reason"))));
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
        call.user().id, call.path.at("id"), retired, remark_in(call, "reason"))));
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
