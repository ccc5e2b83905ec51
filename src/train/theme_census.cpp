#include "train/theme_census.hpp"

namespace tactix::train {

store::ThemeCounts ThemeCensus::counts() {
    const std::scoped_lock lock(mutex_);
    if (context_.clock() >= stale_at_) {
        counts_ = context_.pool.read(store::count_by_theme);
        stale_at_ = context_.clock() + context_.pool.read(store::puzzles_ever_stored);
    }
    return counts_;
}

} // namespace tactix::train
