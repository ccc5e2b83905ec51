#include "judge/prompt.hpp"

#include "judge/standing.hpp"

namespace tactix::judge {

puzzle::Goal unannounced_goal(const puzzle::Puzzle& puzzle, bool goal_hidden) {
    return goal_hidden || puzzle.goal == puzzle::Goal::mate ? puzzle::Goal::win : puzzle.goal;
}

std::optional<int> announced_mate(const puzzle::Puzzle& puzzle) {
    const auto& rejected = puzzle.solution.rejected;
    const bool nothing_else_wins = !rejected.empty() && !is_winning(rejected.front().score);
    if (nothing_else_wins || puzzle.goal != puzzle::Goal::mate) return std::nullopt;
    return puzzle::solver_moves(puzzle.solution);
}

} // namespace tactix::judge
