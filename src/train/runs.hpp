#pragma once

#include "train/mode.hpp"
#include "train/tally.hpp"

// Runs that have a score. Another user's is never found.
namespace tactix::train {

struct RunRules {
    int length = 0; // in puzzles, at most
    bool one_colour = false;
    Tally (*tally)(std::span<const store::Step> steps) = nullptr;
};

struct RunKey {
    std::int64_t user = 0;
    std::int64_t run = 0;
};

struct RunView {
    store::Run run;
    Tally tally;
    std::optional<std::int64_t> open_attempt;
    // These two only once it is over.
    std::vector<store::LoggedAttempt> attempts;
    int best_before = 0;
};

// Draws its puzzles, and stops the user's last run in that mode. Its clock starts with its first
// attempt.
RunKey start_run(const Context& context, std::int64_t user, store::Mode mode,
                 const store::Filter& filter, std::string filter_json);

RunView view_run(const Context& context, RunKey key);
void stop_run(const Context& context, RunKey key);
void skip_puzzle(const Context& context, RunKey key);

// Puts the puzzles that were failed into the failed deck.
void memorize_failures(const Context& context, RunKey key);

struct Records {
    std::optional<std::int64_t> under_way;
    std::vector<store::DayOfRuns> days; // the latest first
    int best = 0;
    int best_today = 0;
};

Records records_in(const Context& context, std::int64_t user, store::Mode mode,
                   std::int64_t utc_offset_ms);

// The rest serve attempts, inside their transactions.

std::string scope_of_run(const AttemptRequest& request);
void take_from_run(const Opening& opening);

// Gives an open attempt all the time that its run has left. The caller stores it.
void set_time_limit(store::Database& database, store::Attempt& attempt);

// After an attempt has ended: ends its run, or opens the next attempt.
void advance_run(store::Database& database, const store::Attempt& ended);

// After an attempt has been overturned. Says whether its run, which that ended, goes on again.
bool mend_run(store::Database& database, const store::Attempt& overturned);

} // namespace tactix::train
