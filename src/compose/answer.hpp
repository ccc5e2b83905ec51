#pragma once

#include "compose/audit.hpp"

namespace tactix::compose {

// What a run of `compose` found, and the proof or record on which its bound rests.
struct Answer {
    Problem problem;
    Result result;
    std::optional<Proof> proof;    // that gives the bound
    std::optional<Audit> audit;    // if that proof was read from a record, and not made by this run
    std::optional<Proof> recorded; // of the same problem; the result owes nothing to it
};

// Sentences to follow the diagram: the number of optimal boards, and what a record has to say.
std::string remarks(const Answer& answer);

} // namespace tactix::compose
