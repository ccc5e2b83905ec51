#include "pipeline/verification.hpp"

#include "uci/parallel.hpp"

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
    const auto take = [&] {
        const std::scoped_lock lock(calling);
        return work.next();
    };
    uci::repeat_on_engines(work.engine, work.jobs, [&](uci::Engine& engine) {
        const auto puzzle = take();
        if (!puzzle) return false;
        const Verified verified = verify_one(*puzzle, engine, work.nodes);
        const std::scoped_lock lock(calling);
        work.report(*puzzle, verified);
        return true;
    });
}

} // namespace tactix::pipeline
