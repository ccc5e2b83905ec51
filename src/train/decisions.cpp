#include "train/decisions.hpp"

#include "store/notices.hpp"
#include "train/overturn.hpp"

#include <fmt/core.h>

namespace tactix::train {
namespace {

using store::ReportStatus;

std::string_view news_of(ReportStatus status) {
    if (status == ReportStatus::upheld) return "its solution stands";
    return status == ReportStatus::repaired ? "it has been repaired" : "it has been retired";
}

} // namespace

void decide_report(store::Database& database, const store::Report& report, ReportStatus status,
                   const std::string& reason, std::int64_t now) {
    store::set_report_status(database, report.id, status, reason);
    store::add_report_event(database, report.id, {now, status, reason});
    store::add_notice(database, report.user,
                      {.at = now,
                       .text = fmt::format("You reported puzzle {}: {}. {}", report.form.puzzle_id,
                                           news_of(status), reason),
                       .report = report.id});
}

void close_report(store::Database& database, const store::Report& report, const std::string& reason,
                  std::int64_t now) {
    if (store::puzzle_by_number(database, report.puzzle).revision == report.revision) {
        decide_report(database, report, ReportStatus::upheld, reason, now);
    } else {
        decide_report(database, report, ReportStatus::repaired,
                      "The puzzle has been repaired since you played it. " + reason, now);
    }
}

void retire_puzzle(store::Database& database, std::int64_t puzzle, const std::string& reason,
                   std::int64_t now) {
    store::set_retired(database, puzzle, true, reason);
    refund_losses(database, puzzle, now);
    for (const store::Report& report : store::reports_on(database, puzzle)) {
        if (report.status == ReportStatus::queued)
            decide_report(database, report, ReportStatus::retired, reason, now);
    }
}

void restore_puzzle(store::Database& database, std::int64_t puzzle, const std::string& reason,
                    std::int64_t now) {
    store::set_retired(database, puzzle, false);
    for (const store::Report& report : store::reports_on(database, puzzle)) {
        if (report.status == ReportStatus::retired) close_report(database, report, reason, now);
    }
}

Standing standing_of(store::Database& database, std::int64_t puzzle) {
    Standing standing{.stored = store::puzzle_by_number(database, puzzle),
                      .retirement_reason = store::retirement_reason(database, puzzle)};
    standing.is_public = store::find_puzzle(database, standing.stored.puzzle.id, {}).has_value();
    return standing;
}

} // namespace tactix::train
