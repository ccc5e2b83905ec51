#include "mine/tactics.hpp"

#include "mine/rules.hpp"
#include "mine/taste.hpp"
#include "mine/tree.hpp"

namespace tactix::mine {
namespace {

using puzzle::Goal;

// The score before the setup move, if the solution starts as its goal demands: a win with a real
// mistake, and a save with a move that takes finding.
tl::expected<chess::Score, Rejection> check_start(const Lead& lead, Goal goal,
                                                  const puzzle::Turn& solution, Inquest& inquest,
                                                  const Patience& patience) {
    const auto& branches = solution.branches;
    if (goal == Goal::hold) {
        const bool plain = std::ranges::any_of(branches, [&](const puzzle::Branch& branch) {
            return is_plain_defence(lead.before, lead.setup, branch.move) ||
                   (!branch.reply && is_grab(lead.question.position, branch.move));
        });
        if (plain) return tl::unexpected(Rejection::plain_defence);
        return lead.question.before;
    }
    const Settled start = inquest.settle(
        {.kind = Question::Kind::start,
         .position = lead.before,
         .before = lead.question.before,
         .after = *std::ranges::max_element(branches, {}, &puzzle::Branch::score)->score},
        patience);
    if (!start.reading.fault) return start.score();
    return tl::unexpected(start.reading.fault == Rejection::unclear ? Rejection::small_mistake
                                                                    : *start.reading.fault);
}

// The solver is told to look for a mate only if something slower would win too.
void add_best_slower_move(puzzle::Puzzle& mate, Inquest& inquest) {
    const auto others =
        other_moves(mate.start(), puzzle::accepted_on_main_line(mate.solution).front());
    if (others.empty()) return;
    const uci::Line& other =
        inquest.searcher.fresh_best(mate.start(), inquest.budget.lead.most_nodes, others);
    mate.solution.rejected = {{other.move(), other.score}};
}

} // namespace

tl::expected<puzzle::Puzzle, Rejection> mine_lead(const Lead& lead, const Question& first_turn,
                                                  Inquest& inquest) {
    const Goal goal = first_turn.goal;
    const Solved sketch = sketch_tree(first_turn, inquest);
    if (!sketch) return tl::unexpected(sketch.error());
    const auto roughly = check_start(lead, goal, *sketch, inquest, inquest.budget.sketch);
    if (!roughly) return tl::unexpected(roughly.error());

    Solved solution = prove_tree(first_turn, inquest);
    if (!solution) return tl::unexpected(solution.error());
    const auto before = check_start(lead, goal, *solution, inquest, inquest.budget.proof);
    if (!before) return tl::unexpected(before.error());

    puzzle::Puzzle found{.id = puzzle::id_of(first_turn.position),
                         .before = lead.before,
                         .setup = lead.setup,
                         .score_before = *before,
                         .solution = *std::move(solution),
                         .goal = goal};
    if (puzzle::is_mate(found)) {
        found.goal = Goal::mate;
        add_best_slower_move(found, inquest);
    }
    return found;
}

} // namespace tactix::mine
