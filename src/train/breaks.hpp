#pragma once

#include "store/attempts.hpp"

// Stopping the clock of an open attempt. These change only the value; the caller stores it.
namespace tactix::train {

// Where time earns points, nobody may stop it.
bool allows_breaks(const store::Attempt& attempt);

// As from `since`, but never from before the last move. A clock that stands is left alone.
void stop_clock(store::Attempt& attempt, std::int64_t since);

// The user is back, and the time for which the clock stood will never count.
void restart_clock(store::Attempt& attempt, std::int64_t now);

} // namespace tactix::train
