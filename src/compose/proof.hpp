#pragma once

#include "compose/sweep.hpp"

#include <set>

namespace tactix::compose {

inline constexpr int max_shards = 4096;
inline constexpr std::size_t max_boards_listed = 10'000;
// A board has at most four images, so this many are too many to list.
inline constexpr std::size_t max_boards_met = (4 * max_boards_listed) + 1;

// Part `number` of `count`, from 1.
struct Shard {
    int number = 1;
    int count = 1;

    bool operator==(const Shard&) const = default;
};

// Reads "2/8".
Shard parse_shard(std::string_view text);
std::string to_string(const Shard& shard);

// What a unit of work came to, by which anyone can check it.
struct UnitRecord {
    std::uint64_t placements = 0;
    int best = 0; // the most attacks by both sides together; 0 without placements

    bool operator==(const UnitRecord&) const = default;
};

// A shard's sweep through the boards on which one side makes at least `threshold` attacks.
struct Pass {
    Side side = white;
    int threshold = 0;
    std::uint64_t units = 0;
    std::uint64_t units_done = 0;
    double cpu_seconds = 0;
    Funnel funnel;
    // One for each unit done. A merged pass has none, and is never saved or audited.
    std::vector<UnitRecord> records;

    [[nodiscard]] bool is_complete() const { return units_done == units; }
};

// All that a proof has established, and all that it needs to go on.
struct Proof {
    Problem problem;
    Shard shard;
    Composition best;
    std::vector<Pass> passes;
    // The representatives of the boards as good as `best` that the passes have met. Nothing if
    // they are more than max_boards_listed.
    std::optional<std::set<Placement>> equals = std::set<Placement>();

    // Every board of this shard on which the side makes more attacks than this has been examined.
    [[nodiscard]] int limit(Side side) const;
    // No board of this shard has more attacks than this.
    [[nodiscard]] int shard_bound() const;
    // One shard of several says nothing of the whole problem, so its bound is only the ceiling.
    [[nodiscard]] Result result() const;
    // Whether `equals` holds every optimal board.
    [[nodiscard]] bool has_every_optimum() const;
    // How many of `equals` are natural: see is_natural.
    [[nodiscard]] std::size_t natural_boards() const;
};

struct ProofSettings {
    // Go straight to this bound and stop there. Without it, tighten step by step to the optimum.
    std::optional<int> bound;
    int jobs = 1;
    // Called after each unit of work, by one thread at a time, with the pass that it belongs to.
    std::function<void(const Pass&)> on_progress;
};

// Whether the proof has the memory for a problem. The second throws if not.
bool can_prove(const Problem& problem);
void require_provable(const Problem& problem);

// Carries the proof on until it is finished or stopped.
void prove(Proof& proof, const ProofSettings& settings, const std::stop_token& stop);

// Joins the shards of one proof. Throws unless there is exactly one of each.
Proof merge_shards(std::span<const Proof> shards);

} // namespace tactix::compose
