#include "train/theme_census.hpp"

namespace tactix::train {

store::ThemeCounts ThemeCensus::counts() {
    const std::scoped_lock lock(mutex_);
    if (const std::int64_t now = context_.clock(); now >= stale_at_ || now < counted_at_) {
        counted_at_ = now;
        counts_ = context_.pool.read(store::count_by_theme);
        stale_at_ = context_.clock() + context_.pool.read(store::puzzles_ever_stored);
    }
    return counts_;
}

} // namespace tactix::train
