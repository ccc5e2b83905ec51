#pragma once

#include "appeals/reports.hpp"

// What administrators do about reports and puzzles. They see a private puzzle only once it has been
// reported. Each answer shows them a solution.
namespace tactix::appeals {

// Those still queued, and then the rest, each newest first.
std::vector<ReportView> reports_to_review(const Context& context, UserId admin);

// A report is rechecked, upheld or retired, and a puzzle is retired or restored. To uphold a report
// restores its puzzle.
BOOST_DEFINE_ENUM_CLASS(Action, recheck, uphold, retire, restore)

struct Decision {
    Action action{};
    std::string reason;
};
BOOST_DESCRIBE_STRUCT(Decision, (), (action, reason))

ReportView review_report(const Context& context, Reports& reports, UserId admin, ReportId id,
                         const Decision& decision);
// Without a decision it only shows the puzzle.
solving::CurrentPuzzle review_puzzle(const Context& context, UserId admin, std::string_view id,
                                     const std::optional<Decision>& decision = {});

} // namespace tactix::appeals
