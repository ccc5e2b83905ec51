#include "compose/audit.hpp"

#include "base/error.hpp"
#include "compose/examiner.hpp"
#include "compose/geometry.hpp"
#include "compose/notation.hpp"
#include "compose/parallel.hpp"

#include <algorithm>
#include <mutex>
#include <random>

namespace tactix::compose {
namespace {

// The passes on which the bound rests. A side that is left at its ceiling needs none.
std::vector<const Pass*> deciding_passes(const Proof& record) {
    std::vector<const Pass*> passes;
    for (const Side side : both_sides) {
        const auto pass = std::ranges::find_if(record.passes, [&](const Pass& candidate) {
            return candidate.is_complete() && candidate.threshold == record.limit(side) + 1 &&
                   (candidate.side == side || record.problem.has_equal_armies());
        });
        if (pass != record.passes.end()) passes.push_back(&*pass);
        if (record.problem.has_equal_armies()) break;
    }
    return passes;
}

void require_settled(const Proof& record) {
    if (record.shard.count > 1) {
        throw base::Error("it is only shard {} of a proof", to_string(record.shard));
    }
    if (record.result().is_optimal()) return;
    const bool stopped = !record.passes.empty() && !record.passes.back().is_complete();
    throw base::Error("the proof is not complete: its board has {} attacks, and its bound is {}{}",
                      record.best.attacks, record.result().bound,
                      stopped
                          ? fmt::format(" after {} of {} units", record.passes.back().units_done,
                                        record.passes.back().units)
                          : "");
}

void require_consistent(const Proof& record, const Pass& pass) {
    std::uint64_t placements = 0;
    for (const UnitRecord& unit : pass.records) {
        placements += unit.placements;
        if (unit.best > record.best.attacks) {
            throw base::Error("a unit has a board of {} attacks, above the bound of {}", unit.best,
                              record.best.attacks);
        }
    }
    if (placements != pass.funnel.assaults) {
        throw base::Error("its units have {} placements, but their pass has {}", placements,
                          pass.funnel.assaults);
    }
}

void compare(const Proof& record, std::size_t number, const UnitRecord& expected,
             const UnitRecord& actual, std::span<const Placement> equals) {
    if (actual != expected) {
        throw base::Error("unit {} has {} placements and a best total of {}, but the record has {} "
                          "and {}",
                          number, actual.placements, actual.best, expected.placements,
                          expected.best);
    }
    for (const Placement& board : equals) {
        if (!record.equals->contains(representative(board, record.problem))) {
            throw base::Error("unit {} has the optimal board {}, which the record lacks", number,
                              to_fen({record.problem.board, board}));
        }
    }
}

// Repeats the chosen units of a pass whose first has the number `first`. Returns how many agreed.
std::size_t audit_pass(const Proof& record, const Pass& pass, std::size_t first,
                       const AuditSettings& settings, const std::stop_token& stop) {
    const Sweep sweep(goal_of_pass(record.problem, pass.side, pass.threshold));
    if (sweep.units().size() != pass.units) {
        throw base::Error("the proof is not complete: a pass has {} of the {} units that it needs",
                          pass.units, sweep.units().size());
    }
    const Listing listing =
        record.equals ? Listing{.from = record.best.attacks, .most = max_boards_met} : Listing{};
    auto next = settings.units.lower_bound(first);
    const auto end = settings.units.lower_bound(first + pass.units);
    std::size_t agreed = 0;
    std::mutex mutex;
    in_parallel(settings.jobs, stop, [&](const std::stop_token& token) {
        Examiner examiner(record.problem, pass.side, sweep, token);
        std::unique_lock lock(mutex);
        while (next != end) {
            const std::size_t number = *next++;
            lock.unlock();
            const UnitResult found = examiner.examine(number - first, listing);
            lock.lock();
            if (!found.funnel) return;
            const UnitRecord actual{.placements = found.funnel->assaults,
                                    .best = found.best.attacks};
            compare(record, number, pass.records[number - first], actual, found.equals);
            ++agreed;
            if (settings.on_agreed) settings.on_agreed(number, actual);
        }
    });
    return agreed;
}

} // namespace

std::size_t count_recorded_units(const Proof& record) {
    require_provable(record.problem);
    require_settled(record);
    std::size_t units = 0;
    for (const Pass* pass : deciding_passes(record)) {
        require_consistent(record, *pass);
        units += pass->units;
    }
    if (record.has_every_optimum() &&
        !record.equals->contains(representative(record.best.placement, record.problem))) {
        throw base::Error("its list of optimal boards lacks its own board");
    }
    return units;
}

std::set<std::size_t> draw_sample(std::size_t units, std::size_t size, std::uint64_t seed) {
    // The standard distributions differ between libraries, and a seed should not.
    std::mt19937_64 random(seed);
    std::set<std::size_t> sample;
    while (sample.size() < std::min(size, units)) sample.insert(random() % units);
    return sample;
}

Audit audit(const Proof& record, const AuditSettings& settings, const std::stop_token& stop) {
    Audit done{.units = count_recorded_units(record), .instructions = vector_instructions()};
    if (const auto beyond = settings.units.lower_bound(done.units);
        beyond != settings.units.end()) {
        throw base::Error("it has no unit {}: its {} units are numbered from 0", *beyond,
                          done.units);
    }
    std::size_t first = 0;
    for (const Pass* pass : deciding_passes(record)) {
        done.repeated += audit_pass(record, *pass, first, settings, stop);
        first += pass->units;
    }
    return done;
}

} // namespace tactix::compose
