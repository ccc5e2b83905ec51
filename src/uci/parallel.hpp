#pragma once

#include "uci/process_engine.hpp"

namespace tactix::uci {

// Calls `step` again and again on each of `jobs` threads, with that thread's own engine, until it
// returns false or the searches are cancelled. A failure stops the other threads and is rethrown.
void repeat_on_engines(const EngineOptions& options, int jobs,
                       const std::function<bool(Engine&)>& step);

} // namespace tactix::uci
