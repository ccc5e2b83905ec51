#include "train/progress.hpp"

#include "puzzle/verdict.hpp"

namespace tactix::train {

Progress replay(const puzzle::Puzzle& puzzle, std::span<const chess::Move> moves) {
    Progress progress{.position = puzzle.start(), .turn = &puzzle.solution};
    const auto play = [&](chess::Move move) {
        progress.position.play(move);
        progress.played.push_back(move);
    };
    for (const chess::Move move : moves) {
        progress.latest = progress.turn->find(move);
        if (progress.latest == nullptr) {
            ++progress.misses;
            continue;
        }
        play(move);
        if (progress.latest->reply) play(*progress.latest->reply);
        progress.turn = &progress.latest->next;
    }
    return progress;
}

std::vector<chess::Move> line_to(const Progress& progress, chess::Move move) {
    std::vector<chess::Move> line = progress.played;
    line.push_back(move);
    return line;
}

puzzle::Goal announced_goal(const puzzle::Puzzle& puzzle, bool goal_hidden) {
    if (puzzle.goal == puzzle::Goal::mate && announced_mate(puzzle)) return puzzle.goal;
    return goal_hidden || puzzle.goal == puzzle::Goal::mate ? puzzle::Goal::win : puzzle.goal;
}

std::optional<int> announced_mate(const puzzle::Puzzle& puzzle) {
    const auto& rejected = puzzle.solution.rejected;
    const bool nothing_else_wins =
        !rejected.empty() && rejected.front().score < puzzle::still_winning;
    if (nothing_else_wins || puzzle.goal != puzzle::Goal::mate) return std::nullopt;
    return puzzle::solver_moves(puzzle.solution);
}

} // namespace tactix::train
