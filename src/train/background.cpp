#include "train/background.hpp"

namespace tactix::train {

Background::Background(const Context& context, std::chrono::milliseconds pause, Task task)
    : context_(context), pause_(pause), task_(std::move(task)),
      thread_([this](const std::stop_token& stop) { repeat(stop); }) {}

void Background::wake() {
    const std::scoped_lock lock(mutex_);
    woken_ = true;
    signal_.notify_one();
}

void Background::repeat(const std::stop_token& stop) {
    std::string last_failure;
    while (!stop.stop_requested()) {
        try {
            task_(stop);
            last_failure.clear();
        } catch (const std::exception& failure) {
            if (!stop.stop_requested() && last_failure != failure.what())
                context_.warn(failure.what());
            last_failure = failure.what();
        }
        std::unique_lock lock(mutex_);
        signal_.wait_for(lock, stop, pause_, [this] { return woken_; });
        woken_ = false;
    }
}

} // namespace tactix::train
