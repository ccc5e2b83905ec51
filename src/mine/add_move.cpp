#include "mine/add_move.hpp"

#include "mine/rules.hpp"
#include "mine/tree.hpp"

namespace tactix::mine {
namespace {

// One more than mining allows: a puzzle that people have met is worth keeping.
constexpr std::size_t most_accepted = 4;

puzzle::Turn& turn_at_end(puzzle::Turn& turn, std::span<const chess::Move> line) {
    if (line.size() == 1) return turn;
    return turn_at_end(std::ranges::find(turn.branches, line[0], &puzzle::Branch::move)->next,
                       line.subspan(2));
}

} // namespace

std::optional<puzzle::Turn> with_move_accepted(const puzzle::Puzzle& puzzle,
                                               std::span<const chess::Move> line,
                                               Searcher& searcher, std::int64_t nodes,
                                               const Settings& mined_with) {
    const chess::Position position =
        puzzle::place_after(puzzle, line.first(line.size() - 1)).value().position;
    puzzle::Turn solution = puzzle.solution;
    puzzle::Turn& turn = turn_at_end(solution, line);
    const bool mates = position.after(line.back()).is_checkmate();
    if (turn.branches.size() >= most_accepted && !mates && puzzle.goal != puzzle::Goal::avoid)
        return std::nullopt;

    const uci::Line& found = searcher.fresh_best(position, nodes, {line.back()});
    const Budget budget = budget_for(mined_with.effort, puzzle.goal);
    SearchContext context(searcher, mined_with, budget);
    const Question asked{.position = position,
                         .goal =
                             puzzle.goal == puzzle::Goal::hold ? puzzle.goal : puzzle::Goal::win,
                         .played = static_cast<int>(line.size() / 2)};
    const bool goes_on = turn.branches.front().reply.has_value();
    const auto branch = goes_on ? prove_branch(asked, found, context) : std::nullopt;
    if (puzzle.goal == puzzle::Goal::mate && !mates &&
        !(branch && judge::mate_fits(found.score, max_solver_moves - asked.played)))
        return std::nullopt;
    turn.branches.push_back(branch.value_or(last_move_of(found)));
    std::erase_if(turn.rejected, [&](const auto& other) { return other.move == line.back(); });
    return solution;
}

} // namespace tactix::mine
