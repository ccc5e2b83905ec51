#pragma once

#include "compose/proof.hpp"

// Checks the record of a finished proof against itself, and does some of its units of work again.
namespace tactix::compose {

// Units are numbered from 0, through White's pass and then Black's if the proof needs both.
// Throws unless the record settles its problem and agrees with itself.
std::size_t count_recorded_units(const Proof& record);

// `size` of the numbers below `units`, or all of them. The choice depends on the seed alone.
std::set<std::size_t> draw_sample(std::size_t units, std::size_t size, std::uint64_t seed);

struct AuditSettings {
    std::set<std::size_t> units;
    int jobs = 1;
    // Called with each unit that agrees, by one thread at a time.
    std::function<void(std::size_t, const UnitRecord&)> on_agreed;
};

struct Audit {
    std::size_t units = 0; // in the record
    std::size_t repeated = 0;
    std::string instructions;
};

// Throws if the record is not complete, or at the first unit that comes to something else.
Audit audit(const Proof& record, const AuditSettings& settings, const std::stop_token& stop);

} // namespace tactix::compose
