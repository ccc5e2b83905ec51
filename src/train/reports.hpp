#pragma once

#include "mine/recheck.hpp"
#include "store/reports.hpp"
#include "train/accounts.hpp"
#include "train/appeals.hpp"
#include "train/decisions.hpp"

namespace tactix::train {

inline constexpr std::size_t max_queued_reports = 100;
inline constexpr std::size_t max_claimed_plies = 40;

enum class Review { recheck, uphold, retire, restore };

// A report with its own history, and apart from that its puzzle as it is now.
struct ReportCard {
    store::Report report;
    std::vector<store::ReportEvent> history;
    Standing puzzle;
};

ReportCard card_of(store::Database& database, const store::Report& report);

// Takes reports of wrong solutions, and settles them one at a time by a deep search. Without an
// engine they wait for an administrator.
class Reports {
public:
    Reports(const Context& context, Appeals& appeals, std::int64_t nodes);

    ReportCard file(const Visitor& visitor, store::ReportForm form);

    [[nodiscard]] std::vector<ReportCard> of(std::int64_t user) const;

    // The rest is for administrators, who see a private puzzle only once it has been reported.
    [[nodiscard]] std::vector<ReportCard> to_review() const;
    ReportCard review(std::int64_t id, Review review, std::string_view reason);
    [[nodiscard]] Standing standing(std::int64_t admin, std::string_view puzzle_id) const;
    Standing set_retired(std::int64_t admin, std::string_view puzzle_id, bool retired,
                         std::string_view reason);

private:
    void settle_queued(const std::stop_token& stop);
    void settle(const store::Report& report, uci::Engine& engine);

    const Context& context_;
    Appeals& appeals_;
    std::int64_t nodes_;
    RateLimit by_user_{10, hour_ms, "reports"};
    RateLimit by_address_{30, hour_ms, "reports from this address"};
    Background searcher_;
};

} // namespace tactix::train

template <>
inline constexpr std::array<std::string_view, 4> tactix::store::words<tactix::train::Review>{
    "recheck", "uphold", "retire", "restore"};
