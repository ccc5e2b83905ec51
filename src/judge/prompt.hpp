#pragma once

#include "puzzle/puzzle.hpp"

// What a solver must be told beforehand, for the verdicts to be fair.
namespace tactix::judge {

// The goal that a prompt names if it announces no mate. One that it does not give away passes for a
// win.
puzzle::Goal unannounced_goal(const puzzle::Puzzle& puzzle, bool goal_hidden);

// N, where the prompt has to say "mate in N" because a slower move may win too.
std::optional<int> announced_mate(const puzzle::Puzzle& puzzle);

} // namespace tactix::judge
