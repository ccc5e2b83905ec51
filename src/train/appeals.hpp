#pragma once

#include "mine/recheck.hpp"
#include "store/appeals.hpp"
#include "store/puzzles.hpp"
#include "store/users.hpp"
#include "train/background.hpp"
#include "train/judge.hpp"

namespace tactix::train {

// Anybody can be many guests, so they may fill only part of the queue.
inline constexpr int max_queued_appeals = 2000;
inline constexpr int max_queued_appeals_for_guests = 1000;
inline constexpr int max_queued_appeals_of_user = 100;

// Searches deeply the moves whose verdicts were in doubt. Where a move proves good, it overturns
// the attempts that failed by it, and then repairs or retires the puzzle.
class Appeals {
public:
    // `recheck_nodes` is for a puzzle that has to be solved again.
    Appeals(const Context& context, Judge& judge, std::int64_t recheck_nodes);

    // Call it in the transaction that stores the verdict. False if the queue has no room.
    bool lodge(store::Database& database, const store::Appeal& appeal, const store::User& user);

private:
    void hear_all(const std::stop_token& stop);
    void decide(const store::Appeal& appeal, uci::Engine& engine);
    void mend(const store::Appeal& appeal, uci::Engine& engine);
    std::optional<mine::Recheck> repair_for(const store::StoredPuzzle& stored,
                                            const store::Appeal& appeal, uci::Engine& engine);

    const Context& context_;
    Judge& judge_;
    std::int64_t recheck_nodes_;
    Background hearings_;
};

} // namespace tactix::train
