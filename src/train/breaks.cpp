#include "train/breaks.hpp"

#include "train/mode.hpp"

namespace tactix::train {

bool allows_breaks(const store::Attempt& attempt) {
    return rules_of(attempt.mode).breaks;
}

void stop_clock(store::Attempt& attempt, std::int64_t since) {
    if (!attempt.paused_at) attempt.paused_at = std::max(since, attempt.touched_at);
}

void restart_clock(store::Attempt& attempt, std::int64_t now) {
    attempt.paused_ms += std::max<std::int64_t>(0, now - attempt.paused_at.value_or(now));
    attempt.paused_at.reset();
    attempt.touched_at = now;
}

} // namespace tactix::train
