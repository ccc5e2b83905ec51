#include "train/tally.hpp"

namespace tactix::train {

int hits_of(const store::Step& step) {
    return step.hits + (step.result == store::Result::overturned ? 1 : 0);
}

bool is_mistake(const store::Step& step) {
    return !step.excused &&
           (step.result == store::Result::wrong || step.result == store::Result::gave_up);
}

void Tally::count(const store::Step& step) {
    moves += hits_of(step);
    combo += hits_of(step);
    best_combo = std::max(best_combo, combo);
    if (step.result == store::Result::solved || step.result == store::Result::overturned) ++score;
    if (step.result == store::Result::gave_up && step.excused) --skips_left;
    if (is_mistake(step)) {
        ++mistakes;
        combo = 0;
    }
}

} // namespace tactix::train
