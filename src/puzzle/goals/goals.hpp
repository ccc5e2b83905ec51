#pragma once

#include "puzzle/puzzle.hpp"

namespace tactix::puzzle {

extern const GoalRules mate_rules;
extern const GoalRules win_rules;
extern const GoalRules hold_rules;
extern const GoalRules avoid_rules;

// Whether the main line comes to stalemate, bare kings or a repetition, or offers a piece that
// cannot be taken without one of those.
bool ends_in_draw(const Puzzle& puzzle);

} // namespace tactix::puzzle
