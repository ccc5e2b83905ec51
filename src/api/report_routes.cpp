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
    store::ReportForm form{.puzzle_id = body.puzzle_id("puzzle"),
                           .mode = body.word<store::Mode>("mode"),
                           .solution = body.text("solution", 500),
                           .score = body.line("score", 16),
                           .program = body.line("program", 100),
                           .seconds = body.number("seconds", 0, a_month),
                           .next_best_score = body.line("next_best_score", 16),
                           .comment = remark_in(call, "comment")};
    return json_response(report_json(call.trainer.reports.file(call.visitor, std::move(form))));
}

http::Response get_own_reports(Call& call) {
    const auto reports = call.context.pool.read(
        [&](store::Database& database) { return store::reports_of(database, call.user().id); });
    return json_response({{"reports", list_json(reports, report_json)}});
}

http::Response get_all_reports(Call& call) {
    call.require_admin();
    const auto reports = call.context.pool.read(
        [](store::Database& database) { return store::reports_to_review(database, 500); });
    return json_response({{"reports", list_json(reports, report_json)}});
}

http::Response post_review(Call& call) {
    call.require_admin();
    const auto action = call.body.word<train::Review>("action");
    return json_response(report_json(
        call.trainer.reports.review(call.path_id("report"), action, remark_in(call, "reason"))));
}

} // namespace

Routes report_routes() {
    return {
        {"GET", "/api/v1/reports", get_own_reports},
        {"POST", "/api/v1/reports", post_report},
        {"GET", "/api/v1/admin/reports", get_all_reports},
        {"POST", "/api/v1/admin/reports/{report}", post_review},
    };
}

} // namespace tactix::api
