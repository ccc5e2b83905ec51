#pragma once

#include "mine/recheck.hpp"
#include "store/reports.hpp"
#include "train/accounts.hpp"
#include "train/background.hpp"

namespace tactix::train {

inline constexpr std::size_t max_queued_reports = 100;
inline constexpr std::size_t max_claimed_plies = 40;

enum class Review { recheck, uphold, retire };

// Takes reports of wrong solutions, and settles them one at a time by a deep search. Without an
// engine they wait for an administrator.
class Reports {
public:
    Reports(const Context& context, std::int64_t nodes);

    store::Report file(const Visitor& visitor, store::ReportForm form);

    // An administrator's decision.
    store::Report review(std::int64_t id, Review review, std::string_view reason);

private:
    void settle_queued(const std::stop_token& stop);
    void settle(const store::Report& report, uci::Engine& engine);

    const Context& context_;
    std::int64_t nodes_;
    RateLimit by_user_{10, hour_ms, "reports"};
    RateLimit by_address_{30, hour_ms, "reports from this address"};
    Background searcher_;
};

} // namespace tactix::train

template <>
inline constexpr std::array<std::string_view, 3> tactix::store::words<tactix::train::Review>{
    "recheck", "uphold", "retire"};
