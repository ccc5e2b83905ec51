#pragma once

#include "base/ids.hpp"

#include <mutex>
#include <string>
#include <unordered_map>

namespace tactix::accounts {

// Allows each key `count` uses at once, and gives them back evenly over the period.
class RateLimit {
public:
    // `refusal` is the key of a message with the argument `seconds`.
    RateLimit(int count, std::int64_t period_ms, std::string refusal);

    // Throws a Refusal, which says how long to wait, if the key has no use left.
    void take(const std::string& key, std::int64_t now);
    void take(UserId user, std::int64_t now) { take(std::to_string(format_as(user)), now); }

    void forgive(const std::string& key);

private:
    std::int64_t period_ms_;
    std::int64_t cost_ms_;
    std::string refusal_;
    std::mutex mutex_;
    std::unordered_map<std::string, std::int64_t> restored_at_; // when a key has all its uses again
    std::int64_t next_sweep_ = 0;
};

} // namespace tactix::accounts
