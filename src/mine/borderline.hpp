#pragma once

#include "mine/search_context.hpp"

// A puzzle must start with a win, and from a game that was not won before. Where a score is near
// one of those limits, samples of any usual size are too often on the wrong side of it. One long
// search of just that score tells better than a larger sample, and costs less.
namespace tactix::mine {

// For a proved first turn or setup move: why it fails that search, if it needs one and does.
std::optional<Rejection> fault_at_borderline(const SettledQuestion& settled,
                                             SearchContext& context);

} // namespace tactix::mine
