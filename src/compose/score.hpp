#pragma once

#include "compose/problem.hpp"

#include <vector>

// Counts a board's attacks with src/chess, as a check on the composer's own tables.
namespace tactix::compose {

struct Attack {
    Side side;
    int from;
    int to;
};

std::vector<Attack> list_attacks(const Placement& placement);
Composition scored(const Placement& placement);

// Throws unless the board is a solution of the problem, with the attacks that it claims and no
// more than the bound.
void confirm(const Problem& problem, const Result& result);

} // namespace tactix::compose
