#pragma once

#include <utility>

namespace tactix::base {

// Whoever lends out threads, and would start another rather than have work queue behind one that
// only waits.
class WaitObserver {
public:
    virtual void wait_begins() noexcept = 0;
    virtual void wait_ends() noexcept = 0;

    // The observer of the calling thread, if it has one.
    static WaitObserver*& of_this_thread() {
        thread_local WaitObserver* observer = nullptr;
        return observer;
    }

protected:
    ~WaitObserver() = default;
};

// Says that, until the end of the scope, this thread waits for something other than a processor: a
// lock, the disk, an engine. The server then answers other requests on other threads. Scopes may
// nest, and do nothing on a thread that is not the server's.
//
//     const base::Waiting waiting;
//     verdict.wait_for(3s);
class Waiting {
public:
    Waiting() : observer_(std::exchange(WaitObserver::of_this_thread(), nullptr)) {
        if (observer_ != nullptr) observer_->wait_begins();
    }
    ~Waiting() {
        if (observer_ != nullptr) observer_->wait_ends();
        WaitObserver::of_this_thread() = observer_;
    }
    Waiting(const Waiting&) = delete;
    Waiting& operator=(const Waiting&) = delete;

private:
    WaitObserver* observer_;
};

} // namespace tactix::base
