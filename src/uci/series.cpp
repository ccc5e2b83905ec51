#include "uci/series.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace tactix::uci {

Analysis SeriesEngine::search(const Search& request) {
    // After a failure an engine is a new process, which knows nothing.
    Series series = std::exchange(series_, {});
    if (request.afresh) series.clear();
    series.push_back(request);
    Analysis analysis = answer(series);
    series_ = std::move(series);
    return analysis;
}

Analysis SeriesRunner::answer(const Series& series, Engine& engine) {
    Series done = std::exchange(done_, {});
    const auto earlier = std::span(series).first(series.size() - 1);
    if (earlier.empty() || !std::ranges::equal(earlier, done)) {
        done.clear();
        if (!series.front().afresh) engine.clear();
    }
    Analysis analysis;
    while (done.size() < series.size())
        analysis = engine.search(done.emplace_back(series[done.size()]));
    done_ = std::move(done);
    return analysis;
}

} // namespace tactix::uci
