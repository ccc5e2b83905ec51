#pragma once

#include "appeals/decisions.hpp"
#include "solving/solution_view.hpp"
#include "words/message.hpp"

// Reports as they are shown.
namespace tactix::appeals {

struct ReportEvent {
    std::int64_t at = 0;
    ReportStatus status = ReportStatus::queued;
    words::Message reason;
};
BOOST_DESCRIBE_STRUCT(ReportEvent, (), (at, status, reason))

struct ReportView : Claim, ReportEvent, solving::Diagram {
    ReportId id{};
    base::OrNull<std::string> reporter; // null for a guest
    std::string puzzle;
    int revision = 0;
    std::vector<ReportEvent> history; // the decisions on it, oldest first
    solving::CurrentPuzzle now;
};
BOOST_DESCRIBE_STRUCT(ReportView, (Claim, ReportEvent, solving::Diagram),
                      (id, reporter, puzzle, revision, history, now))

ReportView report_view(Database& database, const Report& report);
// Newest first.
std::vector<ReportView> reports_of(Database& database, UserId user);
std::vector<ReportView> list_reports(const Context& context, UserId user);

} // namespace tactix::appeals
