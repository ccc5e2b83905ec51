#pragma once

#include "solving/mode.hpp"
#include "words/message.hpp"

// Changing a report or a puzzle's standing, so that the two never disagree.
namespace tactix::appeals {

BOOST_DEFINE_ENUM_CLASS(ReportStatus, queued, upheld, repaired, retired)

// What a user says is wrong with a puzzle. All but the mode may be left empty.
struct Claim {
    solving::Mode mode;
    std::string solution; // SAN
    std::string score;
    std::string program;
    double seconds = 0;
    std::string next_best_score;
    std::string comment;
};
BOOST_DESCRIBE_STRUCT(Claim, (),
                      (mode, solution, score, program, seconds, next_best_score, comment))

struct Report : Claim {
    ReportId id{};
    UserId user{};
    PuzzleNumber puzzle{};
    int revision = 0; // that the user played
    std::int64_t created_at = 0;
    ReportStatus status = ReportStatus::queued;
    words::Message reason;
};
BOOST_DESCRIBE_STRUCT(Report, (Claim), (id, user, puzzle, revision, created_at, status, reason))

void set_report_status(Database& database, ReportId id, ReportStatus status,
                       const words::Message& reason);

// That also adds to the report's history, and tells the reporter.
void decide_report(Database& database, const Report& report, ReportStatus status,
                   const words::Message& reason, std::int64_t now);
// For a report on a puzzle that is sound as it is now: upheld, or repaired if the puzzle has been
// since the reporter played it.
void close_report(Database& database, const Report& report, const words::Message& reason,
                  std::int64_t now);

// That also answers the reports that wait on it, and gives back the points lost on it.
void retire_puzzle(Database& database, PuzzleNumber puzzle, const words::Message& reason,
                   std::int64_t now);
// That also corrects the reports that call it retired.
void restore_puzzle(Database& database, PuzzleNumber puzzle, const words::Message& reason,
                    std::int64_t now);

} // namespace tactix::appeals
