#include "mine/graft.hpp"

#include "mine/solver.hpp"

namespace tactix::mine {
namespace {

// One more than mining allows: a puzzle that people have met is worth keeping.
constexpr std::size_t most_accepted = 4;

// The line's move, the strongest reply, and the turn that is left to ask, if that is fair.
std::optional<puzzle::Branch> followed_up(const chess::Position& position, const uci::Line& line,
                                          Searcher& searcher, Settings settings) {
    settings.min_moves = 1;
    const Budget& budget = budget_for(settings.effort);
    const chess::Position moved = position.after(line.move());
    if (moved.legal_moves().empty()) return std::nullopt;
    Defences defences(searcher, settings, budget);
    const std::vector<chess::Move> replies =
        mate_fits(line.score, max_solver_moves)
            ? defences.longest(moved, line.score.mate_moves() - 1)
            : std::vector{defences.strongest(moved, line)};
    for (const chess::Move reply : replies) {
        const chess::Position asked = moved.after(reply);
        if (asked.legal_moves().empty()) continue;
        if (Solved next =
                Solver(searcher, settings, budget).solve(asked, Rigour::verify, line.score))
            return puzzle::Branch{line.move(), line.score, reply, *std::move(next)};
    }
    return std::nullopt;
}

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

    searcher.clear();
    const uci::Line found = searcher.best(position, nodes, {line.back()});
    const bool goes_on =
        turn.branches.front().reply.has_value() && puzzle.goal != puzzle::Goal::hold;
    const auto branch = goes_on ? followed_up(position, found, searcher, mined_with) : std::nullopt;
    if (puzzle.goal == puzzle::Goal::mate && !mates && !branch) return std::nullopt;
    turn.branches.push_back(branch.value_or(last_move_of(found)));
    std::erase_if(turn.rejected, [&](const auto& other) { return other.move == line.back(); });
    return solution;
}

} // namespace tactix::mine
