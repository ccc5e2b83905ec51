#include "pipeline/retry.hpp"

namespace tactix::pipeline {
namespace {

void require_working(uci::Engine& engine) {
    try {
        engine.clear();
        engine.search({.nodes = 1000});
    } catch (const uci::EngineFault& fault) {
        throw base::Error("{}, and does so even on the initial position. Reinstall it, or name "
                          "another with --engine",
                          fault.what());
    }
}

} // namespace

Answer mine_with_retries(const pgn::Game& game, const mine::Settings& settings,
                         uci::Engine& engine) {
    std::string cause;
    for (int faults = 0; faults < tries_per_game; ++faults) {
        try {
            return {mine::mine_game(game, settings, engine), faults};
        } catch (const uci::EngineFault& fault) {
            cause = fault.what();
        }
    }
    require_working(engine);
    return {tl::unexpected(fmt::format("{}, in the last of {} tries", cause, tries_per_game)),
            tries_per_game};
}

} // namespace tactix::pipeline
