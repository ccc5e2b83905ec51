#include "compose/recorded.hpp"

#include "compose/json.hpp"
#include "embedded/proof_records.hpp"

namespace tactix::compose {

std::optional<Proof> recorded_proof(const Problem& problem) {
    for (const embedded::File& file : embedded::proof_records()) {
        Proof proof = parse_checkpoint(file.data);
        if (proof.problem == problem) return proof;
    }
    return std::nullopt;
}

} // namespace tactix::compose
