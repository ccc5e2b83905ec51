#pragma once

#include "mine/settings.hpp"

#include <cstdint>

namespace tactix::mine {

// How long a question is looked at.
struct Patience {
    // The sizes of its first look and of its last.
    std::int64_t first_nodes;
    std::int64_t most_nodes;
    // The risk with which an answer is kept at those two. It rises, as does the cost of less.
    double first_risk;
    double last_risk;
    // What a kept answer is worth in nodes. No look is made that costs more than it promises.
    double worth;
    // A proof's risk is that the answer has a flaw. Any other's is that it will be of no use.
    bool proves = false;

    [[nodiscard]] double risk_at(std::int64_t nodes) const;
};

// An effort, as risks and nodes. bench/miner_replay shows what a change to them does.
struct Budget {
    // For every position of a game.
    std::int64_t survey_nodes;
    Patience lead;
    // A sketch only rules puzzles out. What it lets through must still be proved.
    Patience sketch;
    Patience proof;
    // For a turn without which there is still a puzzle.
    Patience extra;
    // To list the opponent's defences.
    std::int64_t listing_nodes;
};

Budget budget_for(Effort effort, puzzle::Goal goal = puzzle::Goal::win);

// For solving one position again with searches of up to this size. It has nothing for a scan.
Budget exhaustive_budget(std::int64_t nodes);

} // namespace tactix::mine
