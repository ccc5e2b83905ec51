#pragma once

#include "base/background.hpp"
#include "jobs/job.hpp"

namespace tactix::jobs {

// The puzzles in play that older rules mined and that have not been checked since, the most played
// first. Mistakes to avoid are left out: they have no defences, and accept any good move anyway.
std::vector<PuzzleNumber> puzzles_of_older_rules(Database& database, int most);

// Searches those puzzles deeply while the server has nothing to mine. Each is upheld, repaired or
// retired as after a report, and gets today's themes. Nobody has complained of them, so the
// searches are never shorter than the default: short ones would retire sound puzzles.
class RuleChecks {
public:
    RuleChecks(const Context& context, engines::SearchQueue& searches, std::int64_t nodes);

private:
    void check_all(const std::stop_token& stop);
    void check(PuzzleNumber number, uci::Engine& engine);

    const Context& context_;
    engines::SearchQueue& searches_;
    const std::int64_t nodes_;
    // The newest puzzle when none was left to check. A large library is read again only if it
    // grows.
    std::optional<PuzzleNumber> newest_when_done_;
    bool has_begun_ = false;
    base::Background checks_;
};

} // namespace tactix::jobs
