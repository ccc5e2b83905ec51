#include "mine/missed_mates.hpp"

#include "judge/mate_prover.hpp"
#include "mine/tree.hpp"

namespace tactix::mine {

std::optional<puzzle::Turn> missed_mate(const chess::Position& position, chess::Move played,
                                        Settings settings, Searcher& searcher) {
    const auto mate = judge::shortest_mate(position, judge::longest_named_mate);
    if (!mate || std::ranges::count(mate->first_moves, played) > 0) return std::nullopt;
    settings.min_moves = 1;
    settings.max_accepted = static_cast<int>(mate->first_moves.size());
    const Budget budget = budget_for(settings.effort);
    SearchContext context(searcher, settings, budget);
    Solved solution =
        prove_tree({.position = position, .before = chess::Score::mate_in(mate->moves)}, context);
    if (!solution) return std::nullopt;
    add_best_slower_move(position, *solution, context);
    return *std::move(solution);
}

} // namespace tactix::mine
