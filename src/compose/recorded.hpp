#pragma once

#include "compose/proof.hpp"

namespace tactix::compose {

// The finished proof that comes with Tactix, docs/composer-proof.json, if it is of this problem.
std::optional<Proof> recorded_proof(const Problem& problem);

} // namespace tactix::compose
