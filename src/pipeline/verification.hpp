#pragma once

#include "mine/soundness.hpp"
#include "uci/process_engine.hpp"

#include <functional>

namespace tactix::pipeline {

// No flaw if the puzzle is sound; the cause if the engine failed on it.
using Verified = tl::expected<std::optional<mine::Flaw>, std::string>;

struct Verification {
    uci::EngineOptions engine;
    int jobs = 1;
    std::int64_t nodes = 0;
    // Both are called by one thread at a time.
    std::function<std::optional<puzzle::Puzzle>()> next;
    std::function<void(const puzzle::Puzzle&, const Verified&)> report;
};

// Checks puzzles on several engines until there are no more, or the searches are cancelled.
void verify(const Verification& work);

} // namespace tactix::pipeline
