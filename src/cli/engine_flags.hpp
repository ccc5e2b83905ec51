#pragma once

#include "base/cores.hpp"
#include "cli/app.hpp"
#include "uci/process_engine.hpp"

namespace tactix::cli {

inline std::chrono::milliseconds milliseconds_of(double seconds) {
    return std::chrono::milliseconds(static_cast<std::int64_t>(1000 * seconds));
}

// The flags of the commands that run an engine on every core.
struct EngineFlags {
    static constexpr int most_jobs = 1024;

    int jobs = std::min(base::usable_cores(), most_jobs);
    std::string program;
    double timeout_seconds = 30;

    void add_to(Command& command, int least_jobs) {
        command.option("-j,--jobs", jobs, "Engines to run at once")
            .range(least_jobs, most_jobs)
            .value_name("N");
        command.option("--engine", program, "A UCI engine to use instead of Stockfish")
            .value_name("PATH");
        command
            .option("--engine-timeout", timeout_seconds,
                    "How late an engine's answer may be before it counts as hung")
            .range(0.1, 86400)
            .value_name("SECONDS");
    }

    [[nodiscard]] uci::EngineOptions options() const {
        return {.program = program, .patience = milliseconds_of(timeout_seconds)};
    }
};

} // namespace tactix::cli
