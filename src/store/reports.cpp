#include "store/reports.hpp"

#include "store/retries.hpp"

#include <fmt/core.h>

namespace tactix::store {
namespace {

std::string select_reports(std::string_view rest) {
    return "SELECT r.id, p.id, mode, r.solution, score, program, seconds, next_best_score, "
           "comment, puzzle, r.revision, fen, setup, name, r.created_at, status, reason, user "
           "FROM reports AS r JOIN puzzles AS p ON number = puzzle JOIN users ON users.id = user " +
           std::string(rest);
}

Report read_report(Columns& columns) {
    Report report;
    ReportForm& form = report.form;
    columns.into(report.id, form.puzzle_id, form.mode, form.solution, form.score, form.program,
                 form.seconds, form.next_best_score, form.comment, report.puzzle, report.revision,
                 report.fen, report.setup, report.reporter, report.created_at, report.status,
                 report.reason, report.user);
    return report;
}

ReportEvent read_report_event(Columns& columns) {
    ReportEvent event;
    columns.into(event.at, event.status, event.reason);
    return event;
}

} // namespace

std::int64_t add_report(Database& database, std::int64_t user, const ReportForm& form, int revision,
                        std::int64_t now) {
    database.execute("INSERT INTO reports (user, puzzle, revision, mode, solution, score, program, "
                     "seconds, next_best_score, comment, created_at, status, reason) "
                     "SELECT ?, number, ?, ?, ?, ?, ?, ?, ?, ?, ?, 'queued', '' "
                     "FROM puzzles WHERE id = ?",
                     user, revision, word(form.mode), form.solution, form.score, form.program,
                     form.seconds, form.next_best_score, form.comment, now, form.puzzle_id);
    return database.last_insert_id();
}

void set_report_status(Database& database, std::int64_t id, ReportStatus status,
                       std::string_view reason) {
    database.execute(
        "UPDATE reports SET status = ?, reason = ?, faults = 0, retry_at = 0 WHERE id = ?",
        word(status), reason, id);
}

void add_report_event(Database& database, std::int64_t report, const ReportEvent& event) {
    database.execute("INSERT INTO report_events (report, at, status, reason) VALUES (?, ?, ?, ?)",
                     report, event.at, word(event.status), event.reason);
}

std::vector<ReportEvent> report_history(Database& database, std::int64_t report) {
    return all_rows(
        database.query("SELECT at, status, reason FROM report_events WHERE report = ? ORDER BY id",
                       report),
        read_report_event);
}

std::vector<Report> reports_on(Database& database, std::int64_t puzzle) {
    return all_rows(database.query(select_reports("WHERE puzzle = ? ORDER BY r.id"), puzzle),
                    read_report);
}

std::optional<Report> find_report(Database& database, std::int64_t id) {
    return first_row(database.query(select_reports("WHERE r.id = ?"), id), read_report);
}

std::vector<Report> reports_of(Database& database, std::int64_t user) {
    return all_rows(database.query(select_reports("WHERE user = ? ORDER BY r.id DESC"), user),
                    read_report);
}

std::vector<Report> reports_to_review(Database& database, int limit) {
    return all_rows(
        database.query(select_reports("ORDER BY status != 'queued', r.id DESC LIMIT ?"), limit),
        read_report);
}

std::vector<Report> queued_reports(Database& database) {
    return all_rows(database.query(select_reports("WHERE status = 'queued' ORDER BY r.id")),
                    read_report);
}

std::vector<Report> reports_to_search(Database& database, std::int64_t now) {
    const std::string sql = select_reports(
        fmt::format("WHERE status = 'queued' AND {} ORDER BY r.id", retry_is_due_sql));
    return all_rows(database.query(sql, now), read_report);
}

void count_report_fault(Database& database, std::int64_t id, std::int64_t now) {
    database.execute(fmt::format("UPDATE reports SET {} WHERE id = ?2", count_fault_sql), now, id);
}

std::optional<std::int64_t> report_by(Database& database, std::int64_t user, std::int64_t puzzle,
                                      int revision) {
    return database.value<std::int64_t>(
        "SELECT max(id) FROM reports WHERE user = ? AND puzzle = ? AND revision = ?", user, puzzle,
        revision);
}

} // namespace tactix::store
