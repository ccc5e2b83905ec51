#include "cli/engine_team.hpp"

#include "base/interrupt.hpp"
#include "cli/progress_display.hpp"

#include <atomic>
#include <future>

namespace tactix::cli {
namespace {

bool is_installed(const std::string& program) {
    try {
        uci::locate_engine(program);
        return true;
    } catch (const base::Error&) {
        if (!program.empty()) throw;
        return false;
    }
}

} // namespace

EngineTeam::EngineTeam(const uci::EngineOptions& options, int jobs)
    : has_engine_(is_installed(options.program)) {
    for (int job = 0; job < jobs; ++job)
        engines_.emplace_back([options] { return uci::start_process(options, base::interrupted); });
}

void EngineTeam::for_each(std::size_t count, std::string_view label,
                          const std::function<void(std::size_t, uci::Engine*)>& step) {
    std::atomic<std::size_t> next = 0;
    std::atomic<std::int64_t> done = 0;
    const auto work = [&](uci::Engine* engine) {
        try {
            for (std::size_t at = 0; !base::interrupted() && (at = next++) < count; ++done)
                step(at, engine);
        } catch (const uci::SearchCancelled&) {
            return;
        }
    };
    std::vector<std::future<void>> threads;
    for (uci::Engine& engine : std::span(engines_).first(std::min(count, engines_.size())))
        threads.push_back(std::async(std::launch::async, work, has_engine_ ? &engine : nullptr));
    ProgressDisplay display;
    for (std::future<void>& thread : threads) {
        while (thread.wait_for(std::chrono::milliseconds(200)) != std::future_status::ready) {
            display.show({fmt::format("{}: {} of {}", label, with_commas(done),
                                      counted(static_cast<std::int64_t>(count), "exercise"))});
        }
        thread.get();
    }
}

} // namespace tactix::cli
