#pragma once

#include "puzzle/line.hpp"

namespace tactix::explanation {

// The move and what it does: "Nxa8 takes the rook", "Rd8# is a back-rank mate".
std::string describe_move(const puzzle::LineStep& step);

// Whether the description of the move says more than that it is the move to play.
bool has_plain_purpose(const puzzle::LineStep& step);

} // namespace tactix::explanation
