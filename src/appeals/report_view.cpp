#include "appeals/report_view.hpp"

#include "accounts/users.hpp"
#include "base/lists.hpp"

namespace tactix::appeals {

ReportView report_view(Database& database, const Report& report) {
    const store::StoredPuzzle stored = store::puzzle_by_number(database, report.puzzle);
    ReportView view{report,
                    {report.created_at, report.status, report.reason},
                    solving::diagram_of(stored.puzzle)};
    view.id = report.id;
    view.reporter = accounts::current_user(database, report.user).name;
    view.puzzle = stored.puzzle.id;
    view.revision = report.revision;
    view.history = database.all<ReportEvent>(
        "SELECT * FROM report_events WHERE report = ? ORDER BY id", report.id);
    view.now = solving::current_puzzle(database, stored);
    return view;
}

std::vector<ReportView> reports_of(Database& database, UserId user) {
    return base::transformed(
        database.all<Report>("SELECT * FROM reports WHERE user = ? ORDER BY id DESC", user),
        std::bind_front(report_view, std::ref(database)));
}

std::vector<ReportView> list_reports(const Context& context, UserId user) {
    return context.pool.read([&](Database& database) { return reports_of(database, user); });
}

} // namespace tactix::appeals
