#pragma once

#include <chrono>
#include <cstdint>
#include <functional>

namespace tactix {

inline constexpr std::int64_t minute_ms = 60'000;
inline constexpr std::int64_t hour_ms = 60 * minute_ms;
inline constexpr std::int64_t day_ms = 24 * hour_ms;

} // namespace tactix

namespace tactix::base {

using Deadline = std::chrono::steady_clock::time_point;

inline Deadline deadline_after(std::chrono::milliseconds wait) {
    return std::chrono::steady_clock::now() + wait;
}

// Milliseconds since 1970. Code that needs the date takes a Clock, so that tests can set it.
using Clock = std::function<std::int64_t()>;

inline std::int64_t system_time_ms() {
    const auto elapsed = std::chrono::system_clock::now().time_since_epoch();
    return std::chrono::duration_cast<std::chrono::milliseconds>(elapsed).count();
}

} // namespace tactix::base
