#include "compose/examiner.hpp"

#include "compose/geometry.hpp"

namespace tactix::compose {

Goal goal_of_pass(const Problem& problem, Side side, int threshold) {
    return {.board = problem.board,
            .army = problem.armies[side],
            .targets = size_of(problem.armies[other(side)]),
            .threshold = threshold};
}

Examiner::Examiner(const Problem& problem, Side side, const Sweep& sweep,
                   const std::stop_token& stop)
    : problem_(problem), side_(side), sweep_(sweep),
      worker_(sweep.new_worker([this](const Assault& assault) { replier_->add(assault); }, stop)) {}

UnitResult Examiner::examine(std::size_t unit, const Listing& listing) {
    replier_.emplace(problem_.armies[other(side_)], Composition{}, listing);
    UnitResult found{.funnel = worker_(sweep_.units()[unit]),
                     .best = replier_->finish(),
                     .equals = replier_->equals()};
    if (side_ == black) {
        found.best.placement = flip_colours(found.best.placement, problem_.board);
        for (Placement& board : found.equals) board = flip_colours(board, problem_.board);
    }
    return found;
}

} // namespace tactix::compose
