#include "appeals/decisions.hpp"

#include "accounts/notices.hpp"
#include "solving/record.hpp"
#include "store/puzzles.hpp"

namespace tactix::appeals {
namespace {

std::vector<Report> reports_on(Database& database, PuzzleNumber puzzle, ReportStatus status) {
    return database.all<Report>("SELECT * FROM reports WHERE puzzle = ? AND status = ? ORDER BY id",
                                puzzle, status);
}

} // namespace

void set_report_status(Database& database, ReportId id, ReportStatus status,
                       const words::Message& reason) {
    database.execute(
        "UPDATE reports SET status = ?, reason = ?, faults = 0, retry_at = 0 WHERE id = ?", status,
        reason, id);
}

void decide_report(Database& database, const Report& report, ReportStatus status,
                   const words::Message& reason, std::int64_t now) {
    set_report_status(database, report.id, status, reason);
    database.execute("INSERT INTO report_events (report, at, status, reason) VALUES (?, ?, ?, ?)",
                     report.id, now, status, reason);
    const words::Message text =
        words::sentences({{"notice.report",
                           {{"puzzle", store::puzzle_by_number(database, report.puzzle).puzzle.id},
                            {"status", base::word(status)}}},
                          reason});
    accounts::add_notice(database, report.user, {.at = now, .text = text, .report = report.id});
}

void close_report(Database& database, const Report& report, const words::Message& reason,
                  std::int64_t now) {
    if (store::puzzle_by_number(database, report.puzzle).revision == report.revision) {
        decide_report(database, report, ReportStatus::upheld, reason, now);
    } else {
        decide_report(database, report, ReportStatus::repaired,
                      words::sentences({words::Message("report.repaired_since"), reason}), now);
    }
}

void retire_puzzle(Database& database, PuzzleNumber puzzle, const words::Message& reason,
                   std::int64_t now) {
    store::set_retired(database, puzzle, true, reason);
    solving::refund_losses(database, puzzle, now);
    for (const Report& report : reports_on(database, puzzle, ReportStatus::queued))
        decide_report(database, report, ReportStatus::retired, reason, now);
}

void restore_puzzle(Database& database, PuzzleNumber puzzle, const words::Message& reason,
                    std::int64_t now) {
    store::set_retired(database, puzzle, false);
    for (const Report& report : reports_on(database, puzzle, ReportStatus::retired))
        close_report(database, report, reason, now);
}

} // namespace tactix::appeals
