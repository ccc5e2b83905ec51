#pragma once

#include <functional>
#include <mutex>
#include <string>
#include <utility>

namespace tactix::base {

// Text that goes from any threads to one reader, for as long as neither side has closed it.
class Feed {
public:
    // A reader who has fallen far behind is dropped.
    void write(std::string_view text) {
        constexpr std::size_t most_unread = std::size_t{1024} * 1024;
        const std::scoped_lock lock(mutex_);
        if (closed_) return;
        unread_ += text;
        closed_ = unread_.size() > most_unread;
        if (wake_) std::exchange(wake_, {})();
    }

    // What is unread can still be taken.
    void close() {
        const std::scoped_lock lock(mutex_);
        closed_ = true;
        if (wake_) std::exchange(wake_, {})();
    }

    [[nodiscard]] bool is_closed() const {
        const std::scoped_lock lock(mutex_);
        return closed_;
    }

    std::string take() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(unread_, {});
    }

    // Calls `wake` once there is something to take, or it is closed. That must not use the feed.
    // An empty function takes back the last.
    void when_ready(std::function<void()> wake) {
        const std::scoped_lock lock(mutex_);
        wake_ = std::move(wake);
        if (wake_ && (closed_ || !unread_.empty())) std::exchange(wake_, {})();
    }

private:
    mutable std::mutex mutex_;
    std::string unread_;
    std::function<void()> wake_;
    bool closed_ = false;
};

} // namespace tactix::base
