#pragma once

#include "formats/draft.hpp"
#include "uci/engine.hpp"

namespace tactix::exercises {

// Gives an exercise that came with no solution a clear one, and its goal. Throws base::Error with
// the cause if it has none, or if that takes an engine and `engine` is null.
void solve(formats::Draft& draft, uci::Engine* engine);

} // namespace tactix::exercises
