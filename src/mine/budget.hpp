#pragma once

#include "mine/settings.hpp"

#include <cstdint>

namespace tactix::mine {

// How much searching one question may have. It is sampled at growing sizes until its answer is
// safe enough, or is not worth the next sample.
struct SearchLimits {
    // The sizes of its first sample and of its largest.
    std::int64_t first_nodes;
    std::int64_t most_nodes;
    // The greatest risk at which an answer is kept after the first sample, and after the largest.
    // The limit rises in between, because lowering a risk costs ever more nodes.
    double first_risk;
    double last_risk;
    // What a kept answer is worth, in nodes. A sample is taken only if it costs less than this
    // times the chance that the answer is kept.
    double worth;
    // If so, the risk is that the answer has a flaw. Otherwise it is that the answer will be of no
    // use.
    bool proves = false;
    // A promising question (promise.hpp) is not given up before a sample of this size.
    std::int64_t nodes_for_promise = 0;
    // If so, an answer must also be clear (clarity.hpp), and a turn with several is worth less.
    bool wants_clear_turns = false;

    [[nodiscard]] double risk_at(std::int64_t nodes) const;
    [[nodiscard]] SearchLimits with_risk_times(double share) const;
    [[nodiscard]] SearchLimits with_worth_times(double factor) const;
};

// What an effort means for each step of mining. bench/miner_replay shows what a change does.
struct Budget {
    // For the scan, which searches every position of a game.
    std::int64_t scan_nodes;
    // For deciding whether a position is worth solving.
    SearchLimits candidate;
    // A sketch is a cheap first try at a solution, which only rules puzzles out. What it lets
    // through is solved again under the limits of a proof.
    SearchLimits sketch;
    SearchLimits proof;
    // For a turn that only lengthens a solution which is a puzzle already, and so makes it a better
    // one.
    SearchLimits extra;
    // For the search that lists the opponent's defences.
    std::int64_t listing_nodes;
    // For testing a hypothesis along its line; 0 tests none.
    std::int64_t hypothesis_nodes = 0;
    // For each test of a turn's rejected moves (rivals.hpp); 0 tests none.
    std::int64_t rival_nodes = 0;
    // For each test of a score that is near a limit (borderline.hpp); 0 tests none.
    std::int64_t borderline_nodes = 0;
};

// `beside_mistakes` says that the game's mistakes are mined too.
Budget budget_for(Effort effort, puzzle::Goal goal = puzzle::Goal::win,
                  bool beside_mistakes = false);

// For solving one position again with searches of up to this size. Its limits for the scan and for
// candidates are left empty.
Budget exhaustive_budget(std::int64_t nodes);

} // namespace tactix::mine
