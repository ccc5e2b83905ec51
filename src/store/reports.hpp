#pragma once

#include "store/attempts.hpp"

// Users' reports of wrong solutions.
namespace tactix::store {

enum class ReportStatus { queued, upheld, repaired, retired };
template <>
inline constexpr std::array<std::string_view, 4> words<ReportStatus>{"queued", "upheld", "repaired",
                                                                     "retired"};

// What the user fills in. All but the puzzle and the mode may be left empty.
struct ReportForm {
    std::string puzzle_id;
    Mode mode = Mode::blitz;
    std::string solution; // SAN
    std::string score;
    std::string program;
    double seconds = 0;
    std::string next_best_score;
    std::string comment;
};

struct Report {
    std::int64_t id = 0;
    ReportForm form;
    std::int64_t puzzle = 0;
    int revision = 0;
    std::string fen;
    std::string setup;
    std::optional<std::string> reporter; // none for a guest
    std::int64_t created_at = 0;
    ReportStatus status = ReportStatus::queued;
    std::string reason;
    std::int64_t user = 0;
};

struct ReportEvent {
    std::int64_t at = 0;
    ReportStatus status = ReportStatus::queued;
    std::string reason;
};

// Returns the new id. The report is queued.
std::int64_t add_report(Database& database, std::int64_t user, const ReportForm& form, int revision,
                        std::int64_t now);
void set_report_status(Database& database, std::int64_t id, ReportStatus status,
                       std::string_view reason);

// The decisions on a report, oldest first.
void add_report_event(Database& database, std::int64_t report, const ReportEvent& event);
std::vector<ReportEvent> report_history(Database& database, std::int64_t report);

std::vector<Report> reports_on(Database& database, std::int64_t puzzle);

std::optional<Report> find_report(Database& database, std::int64_t id);

// Newest first.
std::vector<Report> reports_of(Database& database, std::int64_t user);

// Those still queued, and then the rest, each newest first.
std::vector<Report> reports_to_review(Database& database, int limit);

// Oldest first.
std::vector<Report> queued_reports(Database& database);

// The same, less those that are put off after their search has failed.
std::vector<Report> reports_to_search(Database& database, std::int64_t now);
void count_report_fault(Database& database, std::int64_t id, std::int64_t now);

// The user's latest on that revision of the puzzle.
std::optional<std::int64_t> report_by(Database& database, std::int64_t user, std::int64_t puzzle,
                                      int revision);

} // namespace tactix::store
