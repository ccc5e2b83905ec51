#pragma once

#include "pipeline/summary.hpp"

#include <chrono>

namespace tactix::cli {

// Status lines on standard error. A terminal has them redrawn in place; anything else, such as a
// log, gets them as plain lines now and then.
class ProgressDisplay {
public:
    ProgressDisplay();
    ProgressDisplay(const ProgressDisplay&) = delete;
    ProgressDisplay& operator=(const ProgressDisplay&) = delete;
    ~ProgressDisplay() { erase(); }

    // Whether show() would print now.
    [[nodiscard]] bool due() const;
    // `details` go below the progress, a line each.
    void show(const pipeline::Progress& progress, const std::vector<std::string>& details);
    void show(const std::vector<std::string>& lines);

    // A line that stays.
    void say(std::string_view message);
    void erase();

private:
    bool terminal_;
    std::size_t lines_drawn_ = 0;
    std::chrono::steady_clock::time_point next_due_;
};

// "1,234 games", "1 game".
std::string counted(std::int64_t count, std::string_view noun);
// "1,234".
std::string with_commas(std::int64_t count);
// "42 s", "3 min 05 s", "2 h 10 min", "3 d 4 h".
std::string duration_text(double seconds);
// "12.5 games/s", or "4.0 games/min" if that reads better.
std::string rate_text(double games_per_second);

} // namespace tactix::cli
