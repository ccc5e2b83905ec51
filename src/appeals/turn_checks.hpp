#pragma once

#include "base/background.hpp"
#include "engines/referee.hpp"
#include "solving/turns.hpp"

namespace tactix::appeals {

// The turn at which most people have failed at a glance, among those that still await their check.
std::optional<solving::TurnKey> next_turn_to_check(Database& database, std::int64_t now);

// Searches those turns deeply while nobody waits for the engines. A move that was called wrong, and
// that the search does not rule out, gets an appeal.
class TurnChecks {
public:
    TurnChecks(const Context& context, engines::SearchQueue& searches, engines::Referee& referee);

private:
    void check_all(const std::stop_token& stop);
    void check(const solving::TurnKey& key, uci::Engine& engine);

    const Context& context_;
    engines::SearchQueue& searches_;
    engines::Referee& referee_;
    base::Background checks_;
};

} // namespace tactix::appeals
