#pragma once

#include "uci/engine.hpp"

#include <array>
#include <atomic>
#include <condition_variable>
#include <functional>
#include <memory>

namespace tactix::train {

// Whose search goes first: somebody who is waiting, then appeals and reports, then mining.
enum class Urgency { waiting, review, mining };

enum class EngineHealth { absent, ready, failing };

// The one place where the server starts engines. It runs a search only while the processors are not
// taken by others as urgent or more so. A less urgent one under way is not stopped, but has a
// lower priority in the system.
class EngineService {
public:
    explicit EngineService(std::optional<std::string> program);

    // An engine that only the borrower uses, so that its searches can build on each other. One that
    // hangs or dies throws EngineFault, and is a new process at the next call. Once `cancelled` is
    // true, searches and the wait for them end with SearchCancelled.
    std::unique_ptr<uci::Engine> lend(Urgency urgency, std::function<bool()> cancelled);

    // By how the last call on any engine went.
    [[nodiscard]] EngineHealth health() const;

    // How many searches of one urgency can run at once.
    [[nodiscard]] int seats() const { return seats_; }

private:
    class Seat;
    class Lent;

    std::optional<std::string> program_;
    int seats_;
    std::atomic<bool> failing_ = false;

    std::mutex mutex_;
    std::condition_variable seat_freed_;
    // By urgency.
    std::array<int, 3> queueing_{};
    std::array<int, 3> searching_{};
};

} // namespace tactix::train
