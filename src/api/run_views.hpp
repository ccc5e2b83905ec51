#pragma once

#include "api/input.hpp"
#include "train/runs.hpp"

namespace tactix::api {

Json run_json(const train::RunView& view);

// Adds `run` to an answer about an attempt that is in one, and `next` if another has opened there.
Json with_run(Json answer, const train::Context& context, const store::Attempt& attempt);

} // namespace tactix::api
