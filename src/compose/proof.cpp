#include "compose/proof.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "compose/examiner.hpp"
#include "compose/geometry.hpp"
#include "compose/parallel.hpp"
#include "compose/search.hpp"

#include <algorithm>
#include <ctime>
#include <map>
#include <mutex>

namespace tactix::compose {
namespace {

using PerSide = std::array<int, both_sides.size()>;

double thread_cpu_seconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + (static_cast<double>(time.tv_nsec) * 1e-9);
}

// The most attacks that annealing finds for each side alone. These only choose the thresholds:
// a pass above them would find nothing, and each step below costs several times the last.
PerSide likely_maxima(const Problem& problem, int jobs, const std::stop_token& stop) {
    const auto maximum = [&](Side side) {
        return search(problem, {.restarts = 2, .jobs = jobs, .only_side = side}, stop).attacks;
    };
    const int for_white = maximum(white);
    return {for_white, problem.has_equal_armies() ? for_white : maximum(black)};
}

// The cheapest limits that add up to `bound` or less.
PerSide limits_for(const Problem& problem, const PerSide& maxima, int bound) {
    if (problem.has_equal_armies()) return {bound / 2, bound / 2};
    PerSide limits{attack_ceiling(problem, white), attack_ceiling(problem, black)};
    while (limits[white] + limits[black] > bound) {
        const bool white_is_cheaper =
            limits[white] - maxima[white] >= limits[black] - maxima[black];
        --limits[limits[black] == 0 || (limits[white] > 0 && white_is_cheaper) ? white : black];
    }
    return limits;
}

template <typename Boards>
void add_equals(Proof& proof, const Boards& boards) {
    for (const Placement& board : boards) {
        if (!proof.equals) return;
        proof.equals->insert(representative(board, proof.problem));
        if (proof.equals->size() > max_boards_listed) proof.equals.reset();
    }
}

class PassRunner {
public:
    PassRunner(Proof& proof, Side side, int threshold)
        : proof_(proof), sweep_(goal_of_pass(proof.problem, side, threshold)),
          pass_(find_or_add_pass(side, threshold)), next_(pass_.units_done) {}

    void work(const ProofSettings& settings, const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        Examiner examiner(proof_.problem, pass_.side, sweep_, stop);
        while (next_ < pass_.units && !stop.stop_requested()) {
            const std::uint64_t turn = next_++;
            const Listing listing{.from = proof_.best.attacks + (proof_.equals ? 0 : 1),
                                  .most = max_boards_met};
            lock.unlock();
            const double start = thread_cpu_seconds();
            const UnitResult found = examiner.examine(unit_of(turn), listing);
            lock.lock();
            if (found.best.attacks > proof_.best.attacks) {
                proof_.best = found.best;
                proof_.equals.emplace();
            }
            if (found.best.attacks == proof_.best.attacks) add_equals(proof_, found.equals);
            if (!found.funnel) return;
            record(turn, {.funnel = *found.funnel,
                          .best = found.best.attacks,
                          .cpu_seconds = thread_cpu_seconds() - start});
            if (settings.on_progress) settings.on_progress(pass_);
        }
    }

private:
    struct Finished {
        Funnel funnel;
        int best;
        double cpu_seconds;
    };

    [[nodiscard]] std::size_t unit_of(std::uint64_t turn) const {
        return (turn * static_cast<std::size_t>(proof_.shard.count)) +
               static_cast<std::size_t>(proof_.shard.number - 1);
    }

    Pass& find_or_add_pass(Side side, int threshold) {
        std::uint64_t units = 0;
        while (unit_of(units) < sweep_.units().size()) ++units;
        for (Pass& pass : proof_.passes) {
            if (pass.side != side || pass.threshold != threshold) continue;
            if (pass.units != units)
                throw base::Error("the checkpoint is damaged: its units of work are miscounted");
            return pass;
        }
        return proof_.passes.emplace_back(
            Pass{.side = side, .threshold = threshold, .units = units});
    }

    // A unit counts only once all before it are done, so that one number says where to resume.
    void record(std::uint64_t turn, const Finished& finished) {
        waiting_.emplace(turn, finished);
        while (const auto first = waiting_.extract(pass_.units_done)) {
            const Finished& unit = first.mapped();
            pass_.records.push_back({.placements = unit.funnel.assaults, .best = unit.best});
            pass_.funnel += unit.funnel;
            pass_.cpu_seconds += unit.cpu_seconds;
            ++pass_.units_done;
        }
    }

    Proof& proof_;
    Sweep sweep_;
    Pass& pass_;
    std::uint64_t next_;
    std::mutex mutex_;
    std::map<std::uint64_t, Finished> waiting_;
};

void require_each_shard_once(std::span<const Proof> shards) {
    const Proof& first = shards.front();
    std::vector<bool> seen(static_cast<std::size_t>(first.shard.count));
    for (const Proof& part : shards) {
        if (part.problem != first.problem || part.shard.count != first.shard.count) {
            throw base::Error("shard {} of {} does not belong with shard {} of {}",
                              to_string(part.shard), to_string(part.problem),
                              to_string(first.shard), to_string(first.problem));
        }
        const auto index = static_cast<std::size_t>(part.shard.number - 1);
        if (seen[index]) throw base::Error("shard {} is given twice", to_string(part.shard));
        seen[index] = true;
    }
    if (const auto gap = std::find(seen.begin(), seen.end(), false); gap != seen.end()) {
        throw base::Error(
            "shard {}/{} is missing ({} of {} given): a bound holds only with every part",
            gap - seen.begin() + 1, seen.size(), shards.size(), seen.size());
    }
}

} // namespace

Shard parse_shard(std::string_view text) {
    std::string_view rest = text;
    const Shard shard{.number = base::parse_number<int>(base::take_until(rest, "/")).value_or(0),
                      .count = base::parse_number<int>(rest).value_or(0)};
    if (shard.number < 1 || shard.number > shard.count || shard.count > max_shards) {
        throw base::Error("'{}' is not a shard: give I/N, with I from 1 to N and N at most {}",
                          text, max_shards);
    }
    return shard;
}

std::string to_string(const Shard& shard) {
    return fmt::format("{}/{}", shard.number, shard.count);
}

int Proof::limit(Side side) const {
    int lowest = attack_ceiling(problem, side);
    for (const Pass& pass : passes) {
        // With equal armies, the colour flip turns a pass for one side into a pass for the other.
        if (pass.is_complete() && (pass.side == side || problem.has_equal_armies())) {
            lowest = std::min(lowest, pass.threshold - 1);
        }
    }
    return lowest;
}

int Proof::shard_bound() const {
    return std::max(best.attacks, limit(white) + limit(black));
}

Result Proof::result() const {
    return {.best = best, .bound = shard.count == 1 ? shard_bound() : attack_ceiling(problem)};
}

bool Proof::has_every_optimum() const {
    return equals && shard.count == 1 && limit(white) + limit(black) < best.attacks;
}

std::size_t Proof::natural_boards() const {
    const auto natural = [&](const Placement& board) { return is_natural(board, problem.board); };
    return equals ? static_cast<std::size_t>(std::ranges::count_if(*equals, natural)) : 0;
}

bool can_prove(const Problem& problem) {
    return std::ranges::all_of(problem.armies, [&](const Army& army) {
        return Sweep::is_feasible(problem.board, size_of(army));
    });
}

void require_provable(const Problem& problem) {
    if (can_prove(problem)) return;
    throw base::Error("{} has too many placements for the proof: use --method search or ilp",
                      to_string(problem));
}

void prove(Proof& proof, const ProofSettings& settings, const std::stop_token& stop) {
    require_provable(proof.problem);
    const auto goal = [&] { return std::max(settings.bound.value_or(0), proof.best.attacks); };
    if (proof.shard_bound() <= goal()) return;
    const PerSide maxima = likely_maxima(proof.problem, settings.jobs, stop);
    while (proof.shard_bound() > goal() && !stop.stop_requested()) {
        const int next_step = std::min(proof.shard_bound() - 1, maxima[white] + maxima[black] - 2);
        const int bound = settings.bound ? goal() : std::max(next_step, goal());
        const PerSide limits = limits_for(proof.problem, maxima, bound);
        const Side side = proof.limit(white) > limits[white] ? white : black;
        PassRunner runner(proof, side, limits[side] + 1);
        in_parallel(settings.jobs, stop,
                    [&](const std::stop_token& token) { runner.work(settings, token); });
    }
}

Proof merge_shards(std::span<const Proof> shards) {
    if (shards.empty()) throw base::Error("there are no shards to merge");
    require_each_shard_once(shards);
    const auto attacks = [](const Proof& part) { return part.best.attacks; };
    const Proof& best_shard = *std::ranges::max_element(shards, {}, attacks);
    Proof merged{.problem = best_shard.problem, .best = best_shard.best};
    for (const Proof& part : shards) {
        if (part.best.attacks < merged.best.attacks) continue;
        if (part.equals) {
            add_equals(merged, *part.equals);
        } else {
            merged.equals.reset();
        }
    }
    // A pass covers every higher threshold too, so the whole is as far on as its slowest shard.
    for (const Side side : both_sides) {
        Pass whole{.side = side};
        for (const Proof& part : shards) {
            whole.threshold = std::max(whole.threshold, part.limit(side) + 1);
            for (const Pass& pass : part.passes) {
                if (pass.side != side || pass.threshold != part.limit(side) + 1) continue;
                whole.units += pass.units;
                whole.cpu_seconds += pass.cpu_seconds;
                whole.funnel += pass.funnel;
            }
        }
        whole.units_done = whole.units;
        if (whole.threshold <= merged.limit(side)) merged.passes.push_back(whole);
    }
    return merged;
}

} // namespace tactix::compose
