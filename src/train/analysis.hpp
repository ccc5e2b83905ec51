#pragma once

#include "train/accounts.hpp"
#include "train/analyst.hpp"
#include "train/rate_limit.hpp"

// The engine's view of any position, for users who ask.
namespace tactix::train {

inline constexpr int analyses_a_minute = 60;
inline constexpr int analyses_a_minute_at_address = 300; // for all guests there

class Analysis {
public:
    Analysis(const Context& context, Analyst& analyst) : context_(context), analyst_(analyst) {}

    // For the side to move, whose best move begins the line. Refuses a position that would help
    // with a puzzle which the visitor has open in a rated attempt or a run.
    puzzle::Evaluation of(const Visitor& visitor, const chess::Position& position);

    // The same if it needs no search.
    [[nodiscard]] std::optional<puzzle::Evaluation> known(const chess::Position& position) const;

private:
    const Context& context_;
    Analyst& analyst_;
    RateLimit by_user_{analyses_a_minute, minute_ms, "positions analysed"};
    RateLimit by_address_{analyses_a_minute_at_address, minute_ms, "positions analysed"};
};

} // namespace tactix::train
