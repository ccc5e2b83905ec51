#pragma once

#include "exercises/lazy_engine.hpp"
#include "uci/process_engine.hpp"

namespace tactix::cli {

// Threads for work on exercises, each with an engine that starts only if the work asks for it.
class EngineTeam {
public:
    // Throws base::Error if the options name a program that is missing. Stockfish may be.
    EngineTeam(const uci::EngineOptions& options, int jobs);

    // Calls `step` for each number below `count`, with a null engine if none is installed, and
    // shows the progress after `label`. Ctrl-C ends it early.
    void for_each(std::size_t count, std::string_view label,
                  const std::function<void(std::size_t, uci::Engine*)>& step);

private:
    bool has_engine_;
    std::vector<exercises::LazyEngine> engines_;
};

} // namespace tactix::cli
