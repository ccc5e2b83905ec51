#include "train/analyst.hpp"

#include "uci/process_engine.hpp"

namespace tactix::train {

std::optional<mine::Refutation> Analyst::refute(const chess::Position& position, chess::Move move,
                                                Patience patience) {
    if (!context_.engine) return std::nullopt;
    const std::string key = position.epd() + move.uci();
    auto answer = recall(key);
    if (answer) return answer;
    if (queued_++ <= static_cast<int>(patience)) answer = search(position, move, key);
    --queued_;
    return answer;
}

std::optional<mine::Refutation> Analyst::recall(const std::string& key) {
    const std::scoped_lock lock(answers_mutex_);
    const auto found = answers_.find(key);
    return found == answers_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<mine::Refutation> Analyst::search(const chess::Position& position, chess::Move move,
                                                const std::string& key) {
    constexpr std::size_t most_answers = 50'000;
    const std::scoped_lock engine_lock(engine_mutex_);
    // The search before this one may have been the same.
    if (auto answer = recall(key)) return answer;
    if (context_.clock() < resting_until_) return std::nullopt;
    try {
        if (!engine_) {
            engine_ = std::make_unique<uci::ProcessEngine>(
                uci::EngineOptions{.program = *context_.engine,
                                   .patience = std::chrono::seconds(10),
                                   .low_priority = true});
        }
        mine::Refutation answer = mine::refute(position, move, *engine_);
        const std::scoped_lock lock(answers_mutex_);
        if (answers_.size() >= most_answers) answers_.clear();
        answers_[key] = answer;
        return answer;
    } catch (const std::exception& fault) {
        context_.warn(fault.what());
        resting_until_ = context_.clock() + minute_ms;
        return std::nullopt;
    }
}

} // namespace tactix::train
