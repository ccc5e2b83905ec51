#include "store/reports.hpp"

namespace tactix::store {
namespace {

std::string select_reports(std::string_view rest) {
    return "SELECT r.id, p.id, mode, r.solution, score, program, seconds, next_best_score, "
           "comment, puzzle, r.revision, fen, setup, name, r.created_at, status, reason "
           "FROM reports AS r JOIN puzzles AS p ON number = puzzle JOIN users ON users.id = user " +
           std::string(rest);
}

Report read_report(Columns& columns) {
    Report report;
    ReportForm& form = report.form;
    columns.into(report.id, form.puzzle_id, form.mode, form.solution, form.score, form.program,
                 form.seconds, form.next_best_score, form.comment, report.puzzle, report.revision,
                 report.fen, report.setup, report.reporter, report.created_at, report.status,
                 report.reason);
    return report;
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
    database.execute("UPDATE reports SET status = ?, reason = ? WHERE id = ?", word(status), reason,
                     id);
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

} // namespace tactix::store
