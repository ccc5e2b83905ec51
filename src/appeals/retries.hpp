#pragma once

#include <string_view>

// For the queues of appeals and reports, whose search may fail again and again. ?1 is the time.
namespace tactix::appeals {

// The first faults are retried at once, as an engine may just have died. After them the wait
// doubles, from a minute to about a day.
inline constexpr std::string_view count_fault_sql =
    "faults = faults + 1, retry_at = iif(faults < 3, 0, ?1 + (60000 << min(faults - 3, 10)))";

// A wait longer than the longest was set by a clock that had jumped ahead.
inline constexpr std::string_view retry_is_due_sql =
    "retry_at NOT BETWEEN ?1 + 1 AND ?1 + 86400000";

} // namespace tactix::appeals
