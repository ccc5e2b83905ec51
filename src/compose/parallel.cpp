#include "compose/parallel.hpp"

#include <future>
#include <vector>

namespace tactix::compose {

void in_parallel(int jobs, const std::stop_token& stop,
                 const std::function<void(const std::stop_token&)>& work) {
    std::stop_source source;
    const std::stop_callback forward(stop, [&] { source.request_stop(); });
    std::vector<std::future<void>> threads(static_cast<std::size_t>(jobs));
    for (std::future<void>& thread : threads) {
        thread = std::async(std::launch::async, [&] {
            try {
                work(source.get_token());
            } catch (...) {
                source.request_stop();
                throw;
            }
        });
    }
    for (std::future<void>& thread : threads) thread.get();
}

} // namespace tactix::compose
