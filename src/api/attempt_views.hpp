#pragma once

#include "api/input.hpp"
#include "train/attempts.hpp"

// The only place where a solution becomes JSON, and only for an attempt that has ended.
namespace tactix::api {

Json attempt_json(const train::AttemptView& view, bool resumed = false);
Json hint_json(const train::Hint& hint);
Json verdict_json(const train::AttemptView& view);
Json refutation_json(const std::optional<mine::Refutation>& refutation);

} // namespace tactix::api
