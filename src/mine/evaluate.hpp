#pragma once

#include "judge/trial.hpp"
#include "uci/engine.hpp"

namespace tactix::mine {

// Runs a search that a judge::Trial asked for. Beyond a glance, the result depends on the request
// alone. The null move asks for the best one, with which the line then begins.
judge::Evaluation evaluate(const judge::MoveSearch& request, uci::Engine& engine);

// Scores a turn's solution, and then its other moves from the best down, with so many nodes each,
// until the rest are plainly wrong or four have a score.
judge::TurnEvidence check_turn(const puzzle::Puzzle& puzzle, const puzzle::Place& place,
                               std::int64_t nodes, uci::Engine& engine);

} // namespace tactix::mine
