#include "api/routes.hpp"
#include "api/views.hpp"
#include "train/disclosure.hpp"

namespace tactix::api {
namespace {

// Each of these shows the solution that its puzzle has now.
Json disclosed_json(const Call& call, std::span<const train::ReportCard> cards) {
    train::Disclosure disclosure;
    for (const train::ReportCard& card : cards) disclosure.add(card.puzzle.stored.puzzle);
    train::disclose(call.context, call.user().id, disclosure);
    return list_json(cards, report_json);
}

http::Response standing_response(const Call& call, const train::Standing& standing) {
    train::Disclosure disclosure;
    disclosure.add(standing.stored.puzzle);
    train::disclose(call.context, call.user().id, disclosure);
    return json_response(standing_json(standing));
}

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
    return json_response({{"reports", disclosed_json(call, call.trainer.reports.to_review())}});
}

http::Response post_review(Call& call) {
    call.require_admin();
    const auto action = call.body.word<train::Review>("action");
    const train::ReportCard card = call.trainer.reports.review(call.path_id("report"), action,
                                                               call.body.text_or_blank("reason"));
    return json_response(disclosed_json(call, {&card, 1}).front());
}

http::Response get_standing(Call& call) {
    call.require_admin();
    return standing_response(call,
                             call.trainer.reports.standing(call.user().id, call.path.at("id")));
}

http::Response post_standing(Call& call) {
    call.require_admin();
    constexpr std::array<std::string_view, 2> actions{"restore", "retire"};
    const bool retired = actions.at(call.body.choice("action", actions)) == "retire";
    return standing_response(
        call, call.trainer.reports.set_retired(call.user().id, call.path.at("id"), retired,
                                               call.body.text_or_blank("reason")));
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
