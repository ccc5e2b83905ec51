#pragma once

#include "pipeline/analysts.hpp"

namespace tactix::pipeline {

inline constexpr int tries_per_game = 3;

// Throws, though no EngineFault, if the engine fails even on the initial position, which `search`
// is to give it.
void require_working(const std::function<void(const uci::Search&)>& search);

// Mines a game for themed and rated puzzles, from its start again whenever the engine fails. If
// every try fails, the answer says why. Throws if the engine turns out to fail on any position, for
// then no game is to blame.
Answer mine_with_retries(const pgn::Game& game, const mine::Settings& settings, uci::Engine& engine,
                         bool explain = false);

} // namespace tactix::pipeline
