#pragma once

#include "accounts/accounts.hpp"
#include "appeals/report_view.hpp"
#include "base/background.hpp"
#include "solving/trainer.hpp"

namespace tactix::appeals {

inline constexpr int max_queued_reports = 100;
inline constexpr std::size_t max_claimed_plies = 40;

struct ReportForm : Claim {
    std::string puzzle; // its id, or a link
};
BOOST_DESCRIBE_STRUCT(ReportForm, (Claim), (puzzle))

// Takes reports of wrong solutions, and settles them one at a time by a deep search. Without an
// engine they wait for an administrator.
class Reports {
public:
    Reports(const Context& context, engines::SearchQueue& searches, solving::AppealDesk& appeals,
            std::int64_t nodes);

    ReportView file(const accounts::Visitor& visitor, ReportForm form);
    // Has a report searched once more.
    void queue_again(Database& database, const Report& report);

private:
    void settle_queued(const std::stop_token& stop);
    void settle(const Report& report, uci::Engine& engine);

    const Context& context_;
    engines::SearchQueue& searches_;
    solving::AppealDesk& appeals_;
    std::int64_t nodes_;
    accounts::RateLimit by_user_{10, hour_ms, "error.too_often.reports"};
    accounts::RateLimit by_address_{30, hour_ms, "error.too_often.reports_at_address"};
    base::Background searcher_;
};

} // namespace tactix::appeals
