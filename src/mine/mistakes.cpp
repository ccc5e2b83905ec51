#include "mine/mistakes.hpp"

#include "mine/rules.hpp"

namespace tactix::mine {
namespace {

using chess::Score;

// How many moves besides the best are scored for an exercise.
constexpr int ranked_others = 3;
// The scan clears the hash table after so many positions: with a whole game in it, the engine
// prunes moves that it would otherwise find at once.
constexpr std::size_t scan_memory = 5;

// Why a move with these scores around it gives no exercise, if it gives none.
std::optional<Rejection> reason_to_drop(Score before, Score after,
                                        const judge::MistakeThresholds& thresholds) {
    if (!judge::is_mistake(before, after, thresholds)) return Rejection::small_mistake;
    if (judge::is_decided(before, after, thresholds)) return Rejection::decided;
    return std::nullopt;
}

} // namespace

MistakeBudget mistake_budget(Effort effort) {
    if (effort == Effort::quick) return {2'000, 4'000, 22'000, 14'000, 10'000};
    if (effort == Effort::normal) return {4'500, 12'000, 60'000, 42'000, 30'000};
    return {20'000, 50'000, 300'000, 200'000, 150'000};
}

MistakeBudget exhaustive_mistake_budget(std::int64_t nodes) {
    return {.best_nodes = nodes, .played_nodes = nodes, .other_nodes = nodes / 2 + 1};
}

// The scan runs from the game's end, so that the engine's hash table knows what happened next.
std::vector<Score> MistakeFinder::scan(const pgn::Game& game) {
    const std::vector<chess::Position> positions = game.positions();
    std::vector<Score> scores(positions.size());
    for (std::size_t done = 0; done < positions.size(); ++done) {
        if (done % scan_memory == 0) searcher_.clear();
        const std::size_t at = positions.size() - 1 - done;
        scores[at] = searcher_.score(positions[at], budget_.scan_nodes);
    }
    return scores;
}

// The score two plies later counts too, as a short search often sees a punishment only once it has
// been played.
std::optional<double> MistakeFinder::suspected_loss(std::span<const Score> scan, std::size_t ply) {
    const Score after =
        ply + 2 < scan.size() ? std::min(-scan[ply + 1], scan[ply + 2]) : -scan[ply + 1];
    if (reason_to_drop(scan[ply], after, judge::mistake_by_scan)) return std::nullopt;
    return judge::given_away(after, scan[ply]);
}

std::optional<Rejection> MistakeFinder::quick_check(const chess::Position& position,
                                                    chess::Move played) {
    searcher_.clear();
    const Score after = searcher_.best(position, budget_.quick_check_nodes, {played}).score;
    const std::vector<chess::Move> others = other_moves(position, played);
    if (others.empty()) return Rejection::small_mistake;
    const Score best = searcher_.best(position, budget_.quick_check_nodes, others).score;
    return reason_to_drop(best, after, judge::mistake_by_quick_check);
}

tl::expected<AvoidExercise, Rejection>
MistakeFinder::exercise_for(const chess::Position& position, chess::Move played,
                            std::optional<double> suspected) {
    if (suspected && *suspected < judge::obvious_mistake_loss) {
        if (const auto reason = quick_check(position, played)) return tl::unexpected(*reason);
    }
    puzzle::Mistake mistake = describe(position, played);
    searcher_.clear();
    const uci::Line best = searcher_.best(position, budget_.best_nodes);
    if (const auto reason = reason_to_drop(best.score, *mistake.score, judge::mistake_rule))
        return tl::unexpected(*reason);
    const double loss = judge::given_away(*mistake.score, best.score);
    if (!judge::is_mistake_on_average(loss, suspected.value_or(loss)))
        return tl::unexpected(Rejection::small_mistake);
    AvoidExercise found{good_moves(position, best), std::move(mistake)};
    if (found.solution.find(played) != nullptr) return tl::unexpected(Rejection::small_mistake);
    return found;
}

puzzle::Mistake MistakeFinder::describe(const chess::Position& position, chess::Move played) {
    searcher_.clear();
    return last_move_of(searcher_.best(position, budget_.played_nodes, {played}));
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
