#pragma once

#include "judge/trial.hpp"
#include "uci/engine.hpp"

namespace tactix::mine {

// Runs a search that a judge::Trial asked for. The result depends on the request alone.
judge::Evaluation evaluate(const judge::MoveSearch& request, uci::Engine& engine);

} // namespace tactix::mine
