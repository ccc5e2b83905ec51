#include "uci/parallel.hpp"

#include <atomic>
#include <future>

namespace tactix::uci {

void repeat_on_engines(const EngineOptions& options, int jobs,
                       const std::function<bool(Engine&)>& step) {
    std::atomic<bool> failed = false;
    EngineOptions stoppable = options;
    stoppable.cancelled = [&] { return failed || (options.cancelled && options.cancelled()); };
    const auto repeat = [&] {
        try {
            ProcessEngine engine(stoppable);
            while (!stoppable.cancelled() && step(engine)) {
            }
        } catch (const SearchCancelled&) {
            return;
        } catch (...) {
            failed = true;
            throw;
        }
    };

    std::vector<std::future<void>> threads(static_cast<std::size_t>(jobs));
    for (auto& thread : threads) thread = std::async(std::launch::async, repeat);
    for (auto& thread : threads) thread.get();
}

} // namespace tactix::uci
