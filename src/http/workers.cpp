#include "http/workers.hpp"

#include <algorithm>

namespace tactix::http {

void Workers::post(std::function<void()> task) {
    const std::scoped_lock lock(mutex_);
    queue_.push_back(std::move(task));
    call_a_thread();
}

std::size_t Workers::load() const {
    const std::scoped_lock lock(mutex_);
    return queue_.size() + working_;
}

void Workers::stop() {
    Threads joined;
    const std::scoped_lock lock(mutex_);
    stopped_ = true;
    joined.swap(threads_);
    wake_.notify_all();
}

void Workers::wait_begins() noexcept {
    const std::scoped_lock lock(mutex_);
    --working_;
    call_a_thread();
}

// The task goes on at once, even if that makes one too many: it may hold a lock that others need.
void Workers::wait_ends() noexcept {
    const std::scoped_lock lock(mutex_);
    ++working_;
}

std::size_t Workers::ready_tasks() const {
    return stopped_ ? 0 : std::min(queue_.size(), at_a_time_ - std::min(working_, at_a_time_));
}

void Workers::call_a_thread() noexcept {
    if (ready_tasks() == 0) return;
    if (ready_tasks() <= idle_ || threads_.size() >= most_threads) {
        wake_.notify_one();
        return;
    }
    const auto place = threads_.emplace(threads_.end());
    try {
        *place = std::jthread([this, place] { work(place); });
        ++idle_;
    } catch (const std::system_error&) { // the system has no more: the task waits for one of ours
        threads_.erase(place);
    }
}

void Workers::work(Threads::iterator self) {
    constexpr std::chrono::seconds longest_idle{30};
    of_this_thread() = this;
    std::unique_lock lock(mutex_);
    while (wake_.wait_for(lock, longest_idle, [this] { return stopped_ || ready_tasks() > 0; })) {
        if (stopped_) return;
        std::function<void()> task = std::move(queue_.front());
        queue_.pop_front();
        --idle_;
        ++working_;
        lock.unlock();
        std::exchange(task, nullptr)();
        lock.lock();
        --working_;
        ++idle_;
    }
    --idle_;
    // No thread can join itself, so each joins the one that ended before it.
    const Threads earlier = std::exchange(ended_, {});
    ended_.splice(ended_.end(), threads_, self);
    lock.unlock();
}

} // namespace tactix::http
