#include "pipeline/verification.hpp"

#include <atomic>
#include <future>
#include <mutex>

namespace tactix::pipeline {
namespace {

Verified verify_one(const puzzle::Puzzle& puzzle, uci::Engine& engine, std::int64_t nodes) {
    try {
        mine::Searcher searcher(engine);
        return mine::find_flaw(puzzle, searcher, nodes);
    } catch (const uci::EngineFault& fault) {
        return tl::unexpected<std::string>(fault.what());
    }
}

} // namespace

void verify(const Verification& work) {
    std::mutex calling;
    std::atomic<bool> stopping = false;
    uci::EngineOptions options = work.engine;
    options.cancelled = [&] {
        return stopping || (work.engine.cancelled && work.engine.cancelled());
    };
    const auto take = [&] {
        const std::scoped_lock lock(calling);
        return options.cancelled() ? std::nullopt : work.next();
    };
    const auto serve = [&] {
        try {
            uci::ProcessEngine engine(options);
            while (const auto puzzle = take()) {
                const Verified verified = verify_one(*puzzle, engine, work.nodes);
                const std::scoped_lock lock(calling);
                work.report(*puzzle, verified);
            }
        } catch (const uci::SearchCancelled&) {
            stopping = true;
        } catch (...) {
            stopping = true;
            throw;
        }
    };
    std::vector<std::future<void>> engines(static_cast<std::size_t>(work.jobs));
    for (auto& engine : engines) engine = std::async(std::launch::async, serve);
    for (auto& engine : engines) engine.get();
}

} // namespace tactix::pipeline
