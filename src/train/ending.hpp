#pragma once

#include "store/attempts.hpp"
#include "train/context.hpp"

// What the end of an attempt does to the log, the ratings and the decks.
namespace tactix::train {

inline constexpr std::int64_t abandoned_after_ms = hour_ms;

// Call it in a transaction, on an attempt that is still open there.
void end_attempt(store::Database& database, store::Attempt& attempt, store::Result result,
                 std::int64_t now);

// It has been left for an hour, or its time is up.
bool is_left(const store::Attempt& attempt, std::int64_t now);
// It is contested, and its solver is still at it.
bool is_at_stake(const store::Attempt& attempt, std::int64_t now);
// It has been left, in a mode that does not wait for its solver.
bool is_abandoned(const store::Attempt& attempt, std::int64_t now);
void end_abandoned(store::Database& database, store::Attempt& attempt, std::int64_t now);

// Of all users.
void end_all_abandoned(const Context& context);

} // namespace tactix::train
