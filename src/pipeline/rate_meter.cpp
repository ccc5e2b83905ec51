#include "pipeline/rate_meter.hpp"

namespace tactix::pipeline {

void RateMeter::add(std::int64_t events, Time now) {
    total_ += events;
    if (now - samples_.back().time >= std::chrono::seconds(1)) samples_.push_back({now, total_});
    while (samples_.size() > 1 && now - samples_[1].time >= std::chrono::minutes(1))
        samples_.pop_front();
}

double RateMeter::per_second(Time now) const {
    const std::chrono::duration<double> span = now - samples_.front().time;
    if (span.count() <= 0) return 0;
    return static_cast<double>(total_ - samples_.front().total) / span.count();
}

} // namespace tactix::pipeline
