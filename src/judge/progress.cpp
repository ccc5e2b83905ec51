#include "judge/progress.hpp"

namespace tactix::judge {

Progress replay(const puzzle::Puzzle& puzzle, std::span<const chess::Move> moves) {
    Progress progress{.position = puzzle.start(), .turn = &puzzle.solution};
    const auto play = [&](chess::Move move) {
        progress.position.play(move);
        progress.played.push_back(move);
    };
    for (const chess::Move move : moves) {
        progress.accepted_branch = progress.turn->find(move);
        if (progress.accepted_branch == nullptr) {
            ++progress.misses;
            continue;
        }
        play(move);
        if (progress.accepted_branch->reply) play(*progress.accepted_branch->reply);
        progress.turn = &progress.accepted_branch->next;
    }
    return progress;
}

std::vector<chess::Move> line_to(const Progress& progress, chess::Move move) {
    std::vector<chess::Move> line = progress.played;
    line.push_back(move);
    return line;
}

} // namespace tactix::judge
