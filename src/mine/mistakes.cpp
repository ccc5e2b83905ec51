#include "mine/mistakes.hpp"

#include "mine/rules.hpp"

namespace tactix::mine {
namespace {

// How many moves besides the best are scored for an exercise.
constexpr int ranked_others = 3;

} // namespace

MistakeBudget mistake_budget(Effort effort) {
    if (effort == Effort::quick) return {2'000, 2'000, 4'000, 22'000, 14'000, 10'000};
    if (effort == Effort::normal) return {4'500, 4'000, 12'000, 54'000, 38'000, 26'000};
    return {20'000, 16'000, 50'000, 300'000, 200'000, 150'000};
}

MistakeBudget exhaustive_mistake_budget(std::int64_t nodes) {
    return {.best_nodes = nodes, .played_nodes = nodes, .other_nodes = nodes / 2 + 1};
}

std::optional<Rejection> reason_to_drop(chess::Score before, chess::Score after,
                                        const judge::MistakeThresholds& thresholds) {
    if (!judge::is_mistake(before, after, thresholds)) return Rejection::small_mistake;
    if (judge::is_decided(before, after, thresholds)) return Rejection::decided;
    return std::nullopt;
}

puzzle::Branch worse_of(const puzzle::Branch& searched,
                        const std::optional<puzzle::Branch>& known) {
    return known && known->score < searched.score ? *known : searched;
}

CloserLook MistakeFinder::look_at(const chess::Position& position, chess::Move played,
                                  std::optional<double> suspected,
                                  const std::optional<puzzle::Branch>& refutation) {
    searcher_.clear();
    const puzzle::Mistake mistake = worse_of(
        last_move_of(searcher_.best(position, budget_.played_nodes, {played})), refutation);
    searcher_.clear();
    const uci::Line best = searcher_.best(position, budget_.best_nodes);
    CloserLook look{judge::compare(mistake, last_move_of(best), suspected),
                    tl::unexpected(reason_to_drop(best.score, *mistake.score, judge::mistake_rule)
                                       .value_or(Rejection::small_mistake))};
    if (look.comparison.loss < judge::mistake_loss || judge::is_decided(best.score, *mistake.score))
        return look;
    puzzle::Turn solution = good_moves(position, best);
    if (solution.find(played) != nullptr) {
        look.comparison.loss = 0;
    } else {
        look.exercise = AvoidExercise{std::move(solution), mistake};
    }
    return look;
}

puzzle::Turn MistakeFinder::good_moves(const chess::Position& position, const uci::Line& best) {
    const auto is_good = [&](const uci::Line& line) {
        return judge::given_away(line.score, best.score) < judge::stored_move_loss;
    };
    puzzle::Turn turn{.branches = {last_move_of(best)}};
    const std::vector<chess::Move> others = other_moves(position, best.move());
    if (others.empty()) return turn;
    for (uci::Line line :
         searcher_.best_lines(position, budget_.other_nodes, ranked_others, others)) {
        // In a search of several lines each move gets too few nodes to be trusted, so a good one is
        // searched again alone.
        if (is_good(line)) line = searcher_.best(position, budget_.other_nodes, {line.move()});
        if (is_good(line)) {
            turn.branches.push_back(last_move_of(line));
        } else {
            turn.rejected.push_back({line.move(), line.score});
        }
    }
    std::ranges::stable_sort(turn.branches, std::greater(), &puzzle::Branch::score);
    std::ranges::stable_sort(turn.rejected, std::greater(), &puzzle::ScoredMove::score);
    return turn;
}

} // namespace tactix::mine
