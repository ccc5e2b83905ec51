#pragma once

#include <functional>
#include <stop_token>

namespace tactix::compose {

// Runs `work` on `jobs` threads and waits for them. If one throws, the others are asked to stop,
// and the exception is passed on.
void in_parallel(int jobs, const std::stop_token& stop,
                 const std::function<void(const std::stop_token&)>& work);

} // namespace tactix::compose
