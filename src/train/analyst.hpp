#pragma once

#include "mine/recheck.hpp"
#include "train/context.hpp"

#include <atomic>
#include <memory>
#include <unordered_map>

namespace tactix::train {

// Asks one engine what becomes of users' moves, and remembers its answers.
class Analyst {
public:
    // How many searches a caller will queue behind. A verdict matters more than a display.
    enum class Patience { display = 1, verdict = 3 };

    explicit Analyst(const Context& context) : context_(context) {}

    // Nothing when the engine is absent, broken or busy.
    std::optional<mine::Refutation> refute(const chess::Position& position, chess::Move move,
                                           Patience patience);

private:
    std::optional<mine::Refutation> recall(const std::string& key);
    std::optional<mine::Refutation> search(const chess::Position& position, chess::Move move,
                                           const std::string& key);

    const Context& context_;
    std::mutex answers_mutex_;
    std::unordered_map<std::string, mine::Refutation> answers_;
    std::atomic<int> queued_ = 0;
    std::mutex engine_mutex_;
    std::unique_ptr<uci::Engine> engine_;
    std::int64_t resting_until_ = 0; // after a fault
};

} // namespace tactix::train
