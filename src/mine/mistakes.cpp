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
constexpr MistakeLimits by_the_scan{0.10, 450};
constexpr MistakeLimits by_a_short_search{0.13, 380};
constexpr MistakeLimits by_the_rule{puzzle::least_mistake, 300};

constexpr int ranked_moves = 4;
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
    if (effort == Effort::quick) return {2'000, 6'000, 40'000, 15'000};
    if (effort == Effort::normal) return {6'000, 20'000, 140'000, 60'000};
    return {25'000, 80'000, 600'000, 250'000};
}

MistakeBudget exhaustive_mistake_budget(std::int64_t nodes) {
    return {.ranking_nodes = 2 * nodes, .move_nodes = nodes};
}

// From the end, so that the engine knows what happened next.
std::vector<Score> MistakeFinder::scan(const pgn::Game& game) {
    std::vector<chess::Position> positions{game.start};
    for (const chess::Move move : game.moves) positions.push_back(positions.back().after(move));
    std::vector<Score> scores(positions.size());
    searcher_.clear();
    for (std::size_t at = positions.size(); at-- > 0;)
        scores[at] = searcher_.score(positions[at], budget_.scan_nodes);
    return scores;
}

bool MistakeFinder::is_suspect(Score before, Score after) {
    return !excuse(before, after, by_the_scan);
}

std::optional<Rejection> MistakeFinder::clear_suspect(const chess::Position& position,
                                                      chess::Move played) {
    searcher_.clear();
    const Score after = searcher_.best(position, budget_.confirm_nodes, {played}).score;
    const auto best = searcher_.best_other(position, budget_.confirm_nodes, {&played, 1});
    return excuse(best ? best->score : after, after, by_a_short_search);
}

tl::expected<Lesson, Rejection> MistakeFinder::lesson(const chess::Position& position,
                                                      chess::Move played) {
    Lesson found{.solution = good_moves(position)};
    if (found.solution.find(played) != nullptr) return tl::unexpected(Rejection::small_mistake);
    found.mistake = describe(position, played);
    if (const auto reason =
            excuse(*found.solution.branches.front().score, *found.mistake.score, by_the_rule)) {
        return tl::unexpected(*reason);
    }
    return found;
}

puzzle::Mistake MistakeFinder::describe(const chess::Position& position, chess::Move played) {
    return last_move_of(searcher_.best(position, budget_.move_nodes, {played}));
}

puzzle::Turn MistakeFinder::good_moves(const chess::Position& position) {
    searcher_.clear();
    std::vector<uci::Line> lines =
        searcher_.best_lines(position, budget_.ranking_nodes, ranked_moves);
    const auto is_good = [&](const uci::Line& line) {
        return puzzle::given_away(line.score, lines.front().score) < surely_harmless;
    };
    // Ranked together, each move gets too few nodes to be vouched for.
    if (lines.size() > 1 && is_good(lines[1])) {
        for (uci::Line& line : std::span(lines).first(std::ranges::count_if(lines, is_good)))
            line = searcher_.best(position, budget_.move_nodes, {line.move()});
        std::ranges::stable_sort(lines, std::greater(), &uci::Line::score);
    }
    puzzle::Turn turn;
    for (const uci::Line& line : lines) {
        if (is_good(line)) {
            turn.branches.push_back(last_move_of(line));
        } else {
            turn.rejected.push_back({line.move(), line.score});
        }
    }
    return turn;
}

} // namespace tactix::mine
