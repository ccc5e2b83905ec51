#pragma once

#include "explanation/remark.hpp"

namespace tactix::explanation {

// How a move, the argument "move", meets the opponent's line, if the board plainly shows it. The
// arrows are for the board on which the move has been played.
MaybeRemark defence_against(const puzzle::Line& threat, const puzzle::Ply& move);

} // namespace tactix::explanation
