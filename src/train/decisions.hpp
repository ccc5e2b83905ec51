#pragma once

#include "store/puzzles.hpp"
#include "store/reports.hpp"

// Changing a report or a puzzle's standing, so that the two never disagree. Call these in a
// transaction.
namespace tactix::train {

// Adds to the report's history, and tells the reporter.
void decide_report(store::Database& database, const store::Report& report,
                   store::ReportStatus status, const std::string& reason, std::int64_t now);

// For a report on a puzzle that is sound as it is now: upheld, or repaired if the puzzle has been
// since the reporter played it.
void close_report(store::Database& database, const store::Report& report, const std::string& reason,
                  std::int64_t now);

// That also answers the reports that wait on it, and gives back the points lost on it.
void retire_puzzle(store::Database& database, std::int64_t puzzle, const std::string& reason,
                   std::int64_t now);

// That also corrects the reports that call it retired.
void restore_puzzle(store::Database& database, std::int64_t puzzle, const std::string& reason,
                    std::int64_t now);

// A puzzle as it is now.
struct Standing {
    store::StoredPuzzle stored;
    std::string retirement_reason;
    bool is_public = false;
};

Standing standing_of(store::Database& database, std::int64_t puzzle);

} // namespace tactix::train
