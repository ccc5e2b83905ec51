#include "accounts/rate_limit.hpp"

#include "base/refusal.hpp"

namespace tactix::accounts {

RateLimit::RateLimit(int count, std::int64_t period_ms, std::string refusal)
    : period_ms_(period_ms), cost_ms_(period_ms / count), refusal_(std::move(refusal)) {}

void RateLimit::take(const std::string& key, std::int64_t now) {
    const std::scoped_lock lock(mutex_);
    // What was counted by a clock that had jumped ahead is forgotten.
    if (now < next_sweep_ - period_ms_) {
        restored_at_.clear();
        next_sweep_ = now;
    }
    if (now >= next_sweep_) {
        std::erase_if(restored_at_, [&](const auto& entry) { return entry.second <= now; });
        next_sweep_ = now + cost_ms_;
    }
    std::int64_t& restored_at = restored_at_[key];
    const std::int64_t later = std::max(restored_at, now) + cost_ms_;
    if (const std::int64_t wait_ms = later - now - period_ms_; wait_ms > 0) {
        throw Refusal(Fault::too_often, refusal_, {{"seconds", (wait_ms + 999) / 1000}});
    }
    restored_at = later;
}

void RateLimit::forgive(const std::string& key) {
    const std::scoped_lock lock(mutex_);
    restored_at_.erase(key);
}

} // namespace tactix::accounts
