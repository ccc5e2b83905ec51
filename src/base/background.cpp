#include "base/background.hpp"

namespace tactix::base {

Background::Background(Warn warn, std::chrono::milliseconds pause, Chore chore)
    : warn_(std::move(warn)), pause_(pause), chore_(std::move(chore)),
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
            chore_(stop);
            last_failure.clear();
        } catch (const std::exception& failure) {
            if (!stop.stop_requested() && last_failure != failure.what()) warn_(failure.what());
            last_failure = failure.what();
        }
        std::unique_lock lock(mutex_);
        signal_.wait_for(lock, stop, pause_, [this] { return woken_; });
        woken_ = false;
    }
}

} // namespace tactix::base
