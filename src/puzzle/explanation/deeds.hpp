#pragma once

#include "puzzle/line.hpp"

namespace tactix::puzzle {

// The move and what it does: "Nxa8 takes the rook", "Rd8# is a back-rank mate".
std::string deed(const Step& step);

// Whether its deed says more than that it is the move to play.
bool has_plain_purpose(const Step& step);

} // namespace tactix::puzzle
