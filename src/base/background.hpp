#pragma once

#include "base/error.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace tactix::base {

// Runs a chore on a thread of its own: at the start, after each pause, and when woken. Make it the
// last member of a class, so that it stops before the others go. A failure is only a warning.
class Background {
public:
    using Chore = std::function<void(const std::stop_token&)>;

    Background(Warn warn, std::chrono::milliseconds pause, Chore chore);

    void wake();

private:
    void repeat(const std::stop_token& stop);

    Warn warn_;
    std::chrono::milliseconds pause_;
    Chore chore_;
    std::mutex mutex_;
    std::condition_variable_any signal_;
    bool woken_ = false;
    std::jthread thread_;
};

} // namespace tactix::base
