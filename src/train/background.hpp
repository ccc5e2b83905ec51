#pragma once

#include "train/context.hpp"

#include <condition_variable>
#include <thread>

namespace tactix::train {

// Runs a task on a thread of its own: at the start, after each pause, and when woken. Make it the
// last member of a class, so that it stops before the others go. A failure is only a warning.
class Background {
public:
    using Task = std::function<void(const std::stop_token&)>;

    Background(const Context& context, std::chrono::milliseconds pause, Task task);

    void wake();

private:
    void repeat(const std::stop_token& stop);

    const Context& context_;
    std::chrono::milliseconds pause_;
    Task task_;
    std::mutex mutex_;
    std::condition_variable_any signal_;
    bool woken_ = false;
    std::jthread thread_;
};

} // namespace tactix::train
