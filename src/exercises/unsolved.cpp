#include "exercises/unsolved.hpp"

#include "exercises/mates.hpp"
#include "judge/mate_prover.hpp"
#include "mine/authors.hpp"
#include "mine/tree.hpp"
#include "puzzle/solution_text.hpp"

namespace tactix::exercises {
namespace {

using puzzle::Goal;

// A position of a book is known to hold something. So the samples start larger than the miner's,
// which mostly looks at positions that hold nothing, and a doubt weighs less.
mine::Budget budget_from(std::int64_t first_nodes) {
    constexpr double worth = 2e6;
    const mine::SearchLimits proof{
        first_nodes, std::max(first_nodes, glance_nodes), 0.1, 0.3, worth, true};
    return {.sketch = {4'000, 8'000, 0.9, 0.9, worth},
            .proof = proof,
            .extra = {8'000, 32'000, 0.03, 0.06, worth / 10, true},
            .listing_nodes = 12'000};
}

mine::Solved prove(const chess::Position& start, Goal goal, std::int64_t first_nodes,
                   mine::Searcher& searcher) {
    const mine::Settings settings{.min_moves = 1};
    const mine::Budget budget = budget_from(first_nodes);
    mine::SearchContext context(searcher, settings, budget);
    return mine::prove_tree({.position = start, .goal = goal}, context);
}

void solve_by_search(formats::Draft& draft, mine::Searcher& searcher) {
    puzzle::Puzzle& puzzle = draft.record.puzzle;
    const chess::Position start = puzzle.start();
    draft.goal = Goal::win;
    mine::Solved solved = prove(start, Goal::win, glance_nodes / 2, searcher);
    if (!solved && solved.error() == mine::Rejection::no_advantage) {
        const chess::Score best = searcher.fresh_best(start, second_look_nodes).score;
        if (judge::is_winning(best)) {
            // A sample gives its best move half of its nodes, so this one starts with that search.
            solved = prove(start, Goal::win, 2 * second_look_nodes, searcher);
        } else if (judge::is_held(best) && draft.exercise->claim != judge::Claim::win) {
            draft.goal = Goal::hold;
            solved = prove(start, Goal::hold, glance_nodes, searcher);
        }
    }
    // Any number of equal mates leaves the task clear.
    if (!solved && draft.goal == Goal::win && solved.error() != mine::Rejection::no_advantage) {
        if (auto mate = find_mate(start, judge::longest_counted_mate, &searcher))
            solved = *std::move(mate);
    }
    if (!solved)
        throw base::Problem("error.no_solution.unclear",
                            {{"why", mine::text_of(solved.error()).name}});
    puzzle.solution = *std::move(solved);
}

uci::Engine& required(uci::Engine* engine, std::string_view key) {
    if (engine != nullptr) return *engine;
    throw base::Problem(key);
}

} // namespace

void solve(formats::Draft& draft, uci::Engine* engine) {
    puzzle::Puzzle& puzzle = draft.record.puzzle;
    const formats::Exercise& exercise = *draft.exercise;
    const chess::Position start = puzzle.start();
    if (start.legal_moves().empty()) throw base::Problem("error.no_solution.game_over");
    if (!exercise.avoided.empty()) {
        if (exercise.avoided.size() == start.legal_moves().size())
            throw base::Problem("error.no_solution.all_avoided");
        mine::improve_on(puzzle, exercise.avoided, required(engine, "error.no_engine.to_improve"));
        if (puzzle.mistake.value().score > puzzle.solution.branches.front().score)
            throw base::Problem("error.no_solution.nothing_better");
        draft.goal = Goal::avoid;
        return;
    }
    auto mate = find_mate(start, judge::longest_proven_mate, nullptr);
    if (!mate) {
        mine::Searcher searcher(required(engine, "error.no_engine.to_solve"));
        // A shorter mate than can be proved is not there, whatever the file says.
        if (exercise.mate_in <= judge::longest_proven_mate) return solve_by_search(draft, searcher);
        const int moves = std::min(*exercise.mate_in, puzzle::max_solution_turns);
        for (const std::int64_t nodes : {glance_nodes, 2 * second_look_nodes}) {
            if (!mate) mate = find_mate(start, moves, &searcher, nodes);
        }
        if (!mate) throw base::Problem("error.no_solution.no_mate", {{"moves", moves}});
    }
    puzzle.solution = *std::move(mate);
}

} // namespace tactix::exercises
