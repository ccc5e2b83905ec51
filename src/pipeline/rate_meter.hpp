#pragma once

#include <chrono>
#include <cstdint>
#include <deque>

namespace tactix::pipeline {

// Events a second over the last minute, so that the rate follows machines that come and go.
class RateMeter {
public:
    using Time = std::chrono::steady_clock::time_point;

    explicit RateMeter(Time start) : samples_{{start, 0}} {}

    void add(std::int64_t events, Time now);
    [[nodiscard]] double per_second(Time now) const;
    [[nodiscard]] std::int64_t total() const { return total_; }

private:
    struct Sample {
        Time time;
        std::int64_t total;
    };

    std::deque<Sample> samples_;
    std::int64_t total_ = 0;
};

} // namespace tactix::pipeline
