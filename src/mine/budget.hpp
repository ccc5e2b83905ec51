#pragma once

#include "mine/settings.hpp"

#include <cstdint>
#include <vector>

namespace tactix::mine {

// One look at a turn. Each stage searches longer than the last, and most turns leave early.
struct Stage {
    // The best move's score is the steadier one, so the other moves get more.
    std::int64_t best_nodes;
    std::int64_t rival_nodes;
    // In units of clearance (see clearance.hpp): at or above `fair` the turn is settled, below
    // `hopeless` it is given up, and between them it goes on to the next stage.
    double fair;
    double hopeless;
};

// Where an effort spends its nodes. docs/miner.md says how the figures were chosen.
struct Budget {
    // The scan: every position, then those that could start a puzzle, then those that look as if
    // they might.
    std::int64_t survey_nodes;
    std::int64_t scan_nodes;
    std::int64_t second_look_nodes;
    // In pawns: how far the score must have risen for a move to be worth solving. Where it has
    // hardly risen, a waiting move is about as good as the best, and the turn is not fair.
    double least_rise;
    // To list the opponent's defences, and to score the position before the mistake.
    std::int64_t defence_nodes;
    std::int64_t before_nodes;
    std::vector<Stage> stages;
    // The scan's search of a position's sacrifices alone.
    std::int64_t sacrifice_nodes;
    // For a best move that ought to win, and does not seem to.
    std::int64_t second_opinion_nodes;
    // For a search that scores every rejected move, and again for the one that it finds.
    std::int64_t sweep_nodes;
    // For each accepted move on its own, where a turn has several.
    std::int64_t level_check_nodes;
    // To look for a stronger reply than the one chosen, and for each side of a closer look at that.
    std::int64_t reply_check_nodes;
    std::int64_t closer_look_nodes;
    // In chances: how far inside its limit a reply must stay in that closer look.
    double reply_margin;
};

const Budget& budget_for(Effort effort);

// For solving one position again with searches of about this size. It has nothing for a scan.
Budget exhaustive_budget(std::int64_t nodes);

} // namespace tactix::mine
