#pragma once

#include "store/selection.hpp"
#include "train/context.hpp"

namespace tactix::train {

// How many public puzzles have each theme. Counting reads every puzzle, so a count is kept for a
// millisecond per puzzle: a young site's is always fresh, and a large site's costs next to nothing.
class ThemeCensus {
public:
    explicit ThemeCensus(const Context& context) : context_(context) {}

    store::ThemeCounts counts();

private:
    const Context& context_;
    std::mutex mutex_;
    store::ThemeCounts counts_{};
    std::int64_t counted_at_ = 0;
    std::int64_t stale_at_ = 0;
};

} // namespace tactix::train
