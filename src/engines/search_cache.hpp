#pragma once

#include "judge/trial.hpp"

#include <deque>
#include <mutex>
#include <unordered_map>

namespace tactix::engines {

// All that a search's answer depends on, but for its nodes.
std::string subject_of(const judge::MoveSearch& search);

// The deepest answers to the latest searches. Any thread may use it.
class SearchCache {
public:
    // Whatever nodes the search names.
    [[nodiscard]] std::optional<judge::Evaluation> find(const judge::MoveSearch& search) const;
    // With at least those nodes.
    [[nodiscard]] bool has(const judge::MoveSearch& search) const;
    void add(const judge::MoveSearch& search, const judge::Evaluation& evaluation);

private:
    mutable std::mutex mutex_;
    std::unordered_map<std::string, judge::Evaluation> by_subject_;
    std::deque<const std::string*> oldest_first_;
};

} // namespace tactix::engines
