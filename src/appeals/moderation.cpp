#include "appeals/moderation.hpp"

#include "accounts/access.hpp"
#include "base/lists.hpp"
#include "solving/disclosure.hpp"

namespace tactix::appeals {
namespace {

words::Message reason_for(const Decision& decision, std::string_view deed) {
    return decision.reason.empty() ? words::Message("report.by_administrator", {{"deed", deed}})
                                   : words::verbatim(decision.reason);
}

Report report_by_id(Database& database, ReportId id) {
    return found_or_refuse(database.first<Report>("SELECT * FROM reports WHERE id = ?", id),
                           "error.no_such_report");
}

ReportView disclosed_view(Database& database, solving::Disclosure& disclosure,
                          const Report& report) {
    disclosure.add(store::puzzle_by_number(database, report.puzzle).puzzle);
    return report_view(database, report);
}

PuzzleNumber puzzle_for_admin(Database& database, UserId admin, std::string_view id) {
    const auto any = store::find_puzzle(database, id, store::Viewer::owner_of_file());
    if (any && database.any("reports WHERE puzzle = ?", any->number)) return any->number;
    return accounts::visible_puzzle(database, id, admin).number;
}

} // namespace

std::vector<ReportView> reports_to_review(const Context& context, UserId admin) {
    return solving::disclosing(
        context, admin, [](Database& database, solving::Disclosure& disclosure) {
            return base::transformed(
                database.all<Report>(
                    "SELECT * FROM reports ORDER BY status != 'queued', id DESC LIMIT 500"),
                [&](const Report& report) { return disclosed_view(database, disclosure, report); });
        });
}

ReportView review_report(const Context& context, Reports& reports, UserId admin, ReportId id,
                         const Decision& decision) {
    const std::int64_t now = context.clock();
    context.pool.write([&](Database& database) {
        const Report report = report_by_id(database, id);
        if (decision.action == Action::recheck) {
            reports.queue_again(database, report);
        } else if (decision.action == Action::retire) {
            // Retiring answers the reports that are queued.
            set_report_status(database, id, ReportStatus::queued, report.reason);
            retire_puzzle(database, report.puzzle, reason_for(decision, "retired"), now);
        } else {
            const bool retired = store::puzzle_by_number(database, report.puzzle).retired;
            const words::Message why = reason_for(decision, retired ? "restored" : "upheld");
            if (retired) restore_puzzle(database, report.puzzle, why, now);
            if (!retired || report.status != ReportStatus::retired)
                close_report(database, report, why, now);
        }
    });
    return solving::disclosing(
        context, admin, [&](Database& database, solving::Disclosure& disclosure) {
            return disclosed_view(database, disclosure, report_by_id(database, id));
        });
}

solving::CurrentPuzzle review_puzzle(const Context& context, UserId admin, std::string_view id,
                                     const std::optional<Decision>& decision) {
    if (decision) {
        context.pool.write([&](Database& database) {
            const PuzzleNumber puzzle = puzzle_for_admin(database, admin, id);
            decision->action == Action::retire
                ? retire_puzzle(database, puzzle, reason_for(*decision, "retired"), context.clock())
                : restore_puzzle(database, puzzle, reason_for(*decision, "restored"),
                                 context.clock());
        });
    }
    return solving::disclosing(
        context, admin, [&](Database& database, solving::Disclosure& disclosure) {
            const auto stored =
                store::puzzle_by_number(database, puzzle_for_admin(database, admin, id));
            disclosure.add(stored.puzzle);
            return solving::current_puzzle(database, stored);
        });
}

} // namespace tactix::appeals
