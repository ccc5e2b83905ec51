#include "api/routes.hpp"
#include "appeals/moderation.hpp"

namespace tactix::api {

void add_appeal_routes(Routes& routes) {
    using enum Access;
    routes.add("GET /reports", guests, [](Call& call) {
        return named("reports", appeals::list_reports(call.context, call.user()));
    });
    routes.add("POST /reports", guests, [](Call& call, const appeals::ReportForm& form) {
        return call.app.reports.file(call.visitor, form);
    });
    routes.add("GET /admin/reports", {admins, slow}, [](Call& call) {
        return named("reports", appeals::reports_to_review(call.context, call.user()));
    });
    routes.add("POST /admin/reports/{report}", admins,
               [](Call& call, const appeals::Decision& decision) {
                   return review_report(call.context, call.app.reports, call.user(),
                                        call.id<ReportId>("report"), decision);
               });
    routes.add("GET /admin/puzzles/{id}", admins, [](Call& call) {
        return appeals::review_puzzle(call.context, call.user(), call.path.at("id"));
    });
    routes.add(
        "POST /admin/puzzles/{id}", admins, [](Call& call, const appeals::Decision& decision) {
            return appeals::review_puzzle(call.context, call.user(), call.path.at("id"), decision);
        });
}

} // namespace tactix::api
