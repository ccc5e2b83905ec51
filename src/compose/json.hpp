#pragma once

#include "compose/answer.hpp"

namespace tactix::compose {

// What `compose --json` prints. With a proof, it also gives the shard and the passes.
std::string result_json(const Answer& answer);

std::string checkpoint_json(const Proof& proof);
// Throws if the text is not a checkpoint of this version, or was changed after it was written.
Proof parse_checkpoint(std::string_view text);

} // namespace tactix::compose
