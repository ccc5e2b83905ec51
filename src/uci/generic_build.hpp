#pragma once

#include "uci/process_engine.hpp"

namespace tactix::uci {

bool processor_has_avx2();

// Whether the engine, which gave this name, is a Stockfish that leaves this processor's AVX2
// unused. The question is no part of UCI, so no other engine is asked, and no answer means no.
bool is_needlessly_generic(const EngineOptions& options, std::string_view name);

} // namespace tactix::uci
