#include "lessons/own_position.hpp"

#include "judge/standing.hpp"
#include "judge/three_men.hpp"
#include "puzzle/solution_text.hpp"

namespace tactix::lessons {

puzzle::Puzzle solved_by(puzzle::Puzzle asked, chess::Score score,
                         std::span<const chess::Move> line) {
    if (judge::mate_fits(score) && std::ssize(line) == (2 * score.mate_moves()) - 1) {
        asked.goal = puzzle::Goal::mate;
        asked.solution = puzzle::solution_from_line(asked.start(), line);
    } else {
        // The far end of a long line is not what the position is about.
        line = line.first(std::min<std::size_t>(line.size(), 9));
        asked.goal = judge::is_winning(score) ? puzzle::Goal::win : puzzle::Goal::avoid;
        asked.solution = {{{.move = line.front(), .continuation = {line.begin() + 1, line.end()}}}};
    }
    asked.solution.branches.front().score = score;
    return asked;
}

std::optional<puzzle::Puzzle> solved_exactly(const puzzle::Puzzle& asked) {
    const chess::Position start = asked.start();
    const auto best = judge::exact_score(start);
    if (!best) return std::nullopt;
    puzzle::Puzzle solved = solved_by(asked, *best, judge::exact_line(start));
    if (solved.goal == puzzle::Goal::mate) return solved;
    for (const chess::Move move : start.legal_moves()) {
        const chess::Score for_opponent = judge::exact_score(start.after(move)).value();
        const bool keeps_result = best->gives_mate()
                                      ? for_opponent < chess::Score()
                                      : *best < chess::Score() || !for_opponent.gives_mate();
        if (keeps_result && solved.solution.find(move) == nullptr)
            solved.solution.branches.push_back({.move = move, .score = best});
    }
    return solved;
}

} // namespace tactix::lessons
