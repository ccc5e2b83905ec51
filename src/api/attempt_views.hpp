#pragma once

#include "api/input.hpp"
#include "train/attempts.hpp"

// The only place where a solution becomes JSON, and only for an attempt that has ended.
namespace tactix::api {

Json attempt_json(const train::AttemptView& view, bool resumed = false);
Json hint_json(const train::Hint& hint);
Json verdict_json(const train::Played& played);
Json retry_json(const train::Retried& tried);
Json refutation_json(const train::Refutation& refutation);

} // namespace tactix::api
