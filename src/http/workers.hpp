#pragma once

#include "base/waiting.hpp"

#include <condition_variable>
#include <deque>
#include <functional>
#include <list>
#include <mutex>
#include <thread>

namespace tactix::http {

// Runs tasks in order, a few at a time. One that is inside a base::Waiting does not count among
// those few, so more threads are started, up to a limit. Spare ones end by themselves.
class Workers final : private base::WaitObserver {
public:
    // Otherwise a slow disk would cost a thread for every connection.
    static constexpr std::size_t most_threads = 256;

    explicit Workers(std::size_t at_a_time) : at_a_time_(at_a_time) {}
    ~Workers() { stop(); }
    Workers(const Workers&) = delete;
    Workers& operator=(const Workers&) = delete;

    void post(std::function<void()> task);

    // The tasks that are queued or at work, without those that wait.
    [[nodiscard]] std::size_t load() const;

    // Returns when the tasks that have begun are over. The rest never begin.
    void stop();

private:
    using Threads = std::list<std::jthread>;

    void wait_begins() noexcept override;
    void wait_ends() noexcept override;

    [[nodiscard]] std::size_t ready_tasks() const;
    void call_a_thread() noexcept;
    void work(Threads::iterator self);

    const std::size_t at_a_time_;
    mutable std::mutex mutex_;
    std::condition_variable wake_;
    std::deque<std::function<void()>> queue_;
    std::size_t working_ = 0;
    std::size_t idle_ = 0;
    bool stopped_ = false;
    Threads threads_;
    Threads ended_; // to be joined
};

} // namespace tactix::http
