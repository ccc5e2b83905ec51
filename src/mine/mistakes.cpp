#include "mine/mistakes.hpp"

#include "mine/rules.hpp"

namespace tactix::mine {
namespace {

using chess::Score;

// What makes a move a mistake: it gives away so much in chances, in a game that is within so many
// centipawns of level both before it and after. Short searches are held to looser limits.
struct MistakeLimits {
    double loss;
    int decided;
};
constexpr MistakeLimits by_the_scan{0.08, 480};
constexpr MistakeLimits by_a_short_search{0.06, 420};
constexpr MistakeLimits by_the_rule{0.15, 290};
// Near its limit one search is mostly noise, so the scan has a say too. The mean must reach this.
constexpr double least_mean_loss = 0.16;
constexpr double scan_weight = 0.3;
// A glance hardly ever clears a move that the scan makes so bad.
constexpr double plain_loss = 0.25;

constexpr int ranked_others = 3;
// An engine that has searched a long game prunes, out of habit, moves that a fresh one finds at
// once.
constexpr std::size_t scan_memory = 5;
// In chances. Well inside what a verdict allows, as a stored move is never searched again; those in
// between are judged when somebody plays them.
constexpr double surely_harmless = 0.07;

std::optional<Rejection> excuse(Score before, Score after, const MistakeLimits& limits) {
    if (puzzle::given_away(after, before) < limits.loss) return Rejection::small_mistake;
    if (before.value() <= -limits.decided || after.value() >= limits.decided)
        return Rejection::decided;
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

// From the end, so that the engine knows what happened next.
std::vector<Score> MistakeFinder::scan(const pgn::Game& game) {
    std::vector<chess::Position> positions{game.start};
    for (const chess::Move move : game.moves) positions.push_back(positions.back().after(move));
    std::vector<Score> scores(positions.size());
    for (std::size_t done = 0; done < positions.size(); ++done) {
        if (done % scan_memory == 0) searcher_.clear();
        const std::size_t at = positions.size() - 1 - done;
        scores[at] = searcher_.score(positions[at], budget_.scan_nodes);
    }
    return scores;
}

// A punishment that was really played is often better understood a move later.
std::optional<double> MistakeFinder::suspected_loss(std::span<const Score> scan, std::size_t ply) {
    const Score after =
        ply + 2 < scan.size() ? std::min(-scan[ply + 1], scan[ply + 2]) : -scan[ply + 1];
    if (excuse(scan[ply], after, by_the_scan)) return std::nullopt;
    return puzzle::given_away(after, scan[ply]);
}

std::optional<Rejection> MistakeFinder::excuse_at_a_glance(const chess::Position& position,
                                                           chess::Move played) {
    searcher_.clear();
    const Score after = searcher_.best(position, budget_.glance_nodes, {played}).score;
    const std::vector<chess::Move> others = other_moves(position, {&played, 1});
    if (others.empty()) return Rejection::small_mistake;
    const Score best = searcher_.best(position, budget_.glance_nodes, others).score;
    return excuse(best, after, by_a_short_search);
}

tl::expected<Lesson, Rejection> MistakeFinder::lesson(const chess::Position& position,
                                                      chess::Move played,
                                                      std::optional<double> suspected) {
    if (suspected && *suspected < plain_loss) {
        if (const auto reason = excuse_at_a_glance(position, played))
            return tl::unexpected(*reason);
    }
    puzzle::Mistake mistake = describe(position, played);
    searcher_.clear();
    const uci::Line best = searcher_.best(position, budget_.best_nodes);
    if (const auto reason = excuse(best.score, *mistake.score, by_the_rule))
        return tl::unexpected(*reason);
    const double loss = puzzle::given_away(*mistake.score, best.score);
    if (std::lerp(loss, suspected.value_or(loss), scan_weight) < least_mean_loss)
        return tl::unexpected(Rejection::small_mistake);
    Lesson found{good_moves(position, best), std::move(mistake)};
    if (found.solution.find(played) != nullptr) return tl::unexpected(Rejection::small_mistake);
    return found;
}

puzzle::Mistake MistakeFinder::describe(const chess::Position& position, chess::Move played) {
    searcher_.clear();
    return last_move_of(searcher_.best(position, budget_.played_nodes, {played}));
}

puzzle::Turn MistakeFinder::good_moves(const chess::Position& position, const uci::Line& best) {
    const auto is_good = [&](const uci::Line& line) {
        return puzzle::given_away(line.score, best.score) < surely_harmless;
    };
    puzzle::Turn turn{.branches = {last_move_of(best)}};
    const std::vector<chess::Move> others = other_moves(position, {best.moves.data(), 1});
    if (others.empty()) return turn;
    for (uci::Line line :
         searcher_.best_lines(position, budget_.other_nodes, ranked_others, others)) {
        // Ranked together, each move gets too few nodes to be vouched for.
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
