#include "judge/standing.hpp"

namespace tactix::judge {

chess::Score least_score(puzzle::Goal goal) {
    // A mistake can be avoided in any position, however bad.
    if (goal == puzzle::Goal::avoid) return chess::Score::mate_in(0);
    return chess::Score::centipawns(goal == puzzle::Goal::hold ? no_longer_held
                                                               : no_longer_winning);
}

Standing standing_of(chess::Score score) {
    if (score.value() >= surely_winning) return Standing::won;
    if (score.value() >= slight_edge) return Standing::better;
    if (score.value() > -slight_edge) return Standing::level;
    return score.value() > -surely_winning ? Standing::worse : Standing::lost;
}

} // namespace tactix::judge
