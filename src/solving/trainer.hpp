#pragma once

#include "accounts/rate_limit.hpp"
#include "engines/referee.hpp"
#include "solving/attempt.hpp"
#include "solving/turns.hpp"

namespace tactix::solving {

// What attempts need of the feature that hears appeals and reports, which is built on this one.
class AppealDesk {
public:
    virtual ~AppealDesk() = default;

    // Queues a deep search of the move. It is `denied` if somebody was told that it is not correct.
    // False if the queue has no room.
    virtual bool lodge(Database& database, UserId user, const TurnKey& turn, chess::Move move,
                       bool denied) = 0;
    // The lines of the puzzle's appeals that are queued.
    virtual std::vector<std::vector<chess::Move>> queued(Database& database,
                                                         PuzzleNumber puzzle) = 0;
    // The latest report by the attempt's user on its revision of the puzzle.
    virtual std::optional<ReportId> report_on(Database& database, const Asked& attempt) = 0;
};

// What playing and showing an attempt work with.
struct Trainer {
    const Context& context;
    engines::Referee& referee;
    AppealDesk& appeals;
    accounts::RateLimit retries{60, minute_ms, "error.too_often.retries"};
};

// Another user's attempt is never found.
struct AttemptKey {
    UserId user{};
    AttemptId attempt{};
};

} // namespace tactix::solving
