#pragma once

#include "store/runs.hpp"

// How a run stands. It is worked out from the run's attempts each time, so that one which is
// overturned later counts as if it had been solved.
namespace tactix::train {

struct Tally {
    int score = 0;
    int moves = 0; // correct ones
    int mistakes = 0;
    int combo = 0; // correct moves since the last mistake
    int best_combo = 0;
    int skips_left = 0;
    std::optional<std::int64_t> clock_ms; // what is left
    std::optional<store::RunEnding> ending;

    void count(const store::Step& step);
};

// Its correct moves.
int hits_of(const store::Step& step);

// Whether it ended in a way that costs the run. Good moves never do.
bool is_mistake(const store::Step& step);

} // namespace tactix::train
