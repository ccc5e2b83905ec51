#include "mine/tactics.hpp"

#include "mine/borderline.hpp"
#include "mine/dullness.hpp"
#include "mine/rules.hpp"
#include "mine/tree.hpp"

namespace tactix::mine {
namespace {

using puzzle::Goal;

// Checks that a win of this score starts with a real mistake.
tl::expected<SettledQuestion, Rejection> check_mistake(const Candidate& candidate,
                                                       chess::Score after, SearchContext& context,
                                                       const SearchLimits& limits) {
    SettledQuestion setup = context.settle({.kind = Question::Kind::setup,
                                            .position = candidate.before,
                                            .move = candidate.setup,
                                            .before = candidate.question.before,
                                            .after = after},
                                           limits);
    if (!setup.assessment.rejection) return setup;
    return tl::unexpected(setup.assessment.rejection == Rejection::unclear
                              ? Rejection::small_mistake
                              : *setup.assessment.rejection);
}

// Checks that the solution starts as its goal demands: a win after a real mistake, and a save with
// a move that is not obvious. A sketch's scores are rough, so for it the higher `hoped` counts
// instead. Returns the score before the setup move.
tl::expected<chess::Score, Rejection>
check_setup(const Candidate& candidate, Goal goal, const puzzle::Turn& solution,
            std::optional<chess::Score> hoped, SearchContext& context, const SearchLimits& limits) {
    const auto& branches = solution.branches;
    if (goal == Goal::hold) {
        const bool plain = std::ranges::any_of(branches, [&](const puzzle::Branch& branch) {
            return is_plain_defence(candidate.before, candidate.setup, branch.move) ||
                   (!branch.reply && is_grab(candidate.question.position, branch.move));
        });
        if (plain) return tl::unexpected(Rejection::plain_defence);
        return candidate.question.before;
    }
    const chess::Score found =
        *std::ranges::max_element(branches, {}, &puzzle::Branch::score)->score;
    const auto setup =
        check_mistake(candidate, std::max(found, hoped.value_or(found)), context, limits);
    if (!setup) return tl::unexpected(setup.error());
    if (const auto fault = limits.proves ? fault_at_borderline(*setup, context) : std::nullopt)
        return tl::unexpected(*fault);
    return setup->score();
}

bool wins_short_of_mate(Goal goal, const puzzle::Turn& solution) {
    return goal == Goal::win && !solution.branches.front().score->gives_mate();
}

// The mistake is proved as soon as the first turn is, since the later turns cost far more. The
// whole proof then finds these searches done.
std::optional<Rejection> fault_of_start(const Candidate& candidate, const Question& first_turn,
                                        SearchContext& context) {
    const SettledQuestion turn = context.settle(first_turn, context.budget.proof);
    if (turn.assessment.rejection) return turn.assessment.rejection;
    const auto before = check_mistake(candidate, turn.score(), context, context.budget.proof);
    return before ? std::nullopt : std::optional(before.error());
}

} // namespace

tl::expected<puzzle::Puzzle, Rejection>
mine_candidate(const Candidate& candidate, const Question& first_turn, SearchContext& context) {
    const Goal goal = first_turn.goal;
    const Solved sketch = sketch_tree(first_turn, context);
    if (!sketch) return tl::unexpected(sketch.error());
    const auto roughly =
        check_setup(candidate, goal, *sketch, first_turn.before, context, context.budget.sketch);
    if (!roughly) return tl::unexpected(roughly.error());

    if (wins_short_of_mate(goal, *sketch)) {
        if (const auto fault = fault_of_start(candidate, first_turn, context))
            return tl::unexpected(*fault);
    }
    Solved solution = prove_tree(first_turn, context);
    if (!solution) return tl::unexpected(solution.error());
    const auto before =
        check_setup(candidate, goal, *solution, std::nullopt, context, context.budget.proof);
    if (!before) return tl::unexpected(before.error());
    if (wins_short_of_mate(goal, *solution)) {
        if (const auto fault =
                fault_at_borderline(context.settle(first_turn, context.budget.proof), context))
            return tl::unexpected(*fault);
    }

    puzzle::Puzzle found{.id = puzzle::id_of(first_turn.position),
                         .before = candidate.before,
                         .setup = candidate.setup,
                         .score_before = *before,
                         .solution = *std::move(solution),
                         .goal = goal};
    if (puzzle::is_mate(found)) {
        found.goal = Goal::mate;
        add_best_slower_move(found.start(), found.solution, context);
    }
    return found;
}

} // namespace tactix::mine
