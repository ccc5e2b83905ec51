#include "mine/hypothesis.hpp"

#include "judge/flaw.hpp"
#include "mine/rules.hpp"

namespace tactix::mine {
namespace {

// By then a combination has usually shown its point.
constexpr std::size_t longest_tested_line = 5;

} // namespace

std::optional<uci::Line> sequel_of(const chess::Position& position,
                                   std::span<const chess::Move> moves,
                                   std::span<const uci::Line> scan) {
    std::optional<uci::Line> sequel;
    chess::Position reached = position;
    for (std::size_t ply = 0; ply < std::min(moves.size(), longest_tested_line); ++ply) {
        const bool is_solvers = ply % 2 == 0;
        if (is_solvers && is_quiet(reached, moves[ply], {})) break;
        reached.play(moves[ply]);
        const chess::Score score = is_solvers ? -scan[ply + 1].score : scan[ply + 1].score;
        if (!sequel || score > sequel->score)
            sequel = {score, {moves.begin(), moves.begin() + std::ssize(moves.first(ply + 1))}};
    }
    return sequel;
}

bool is_hypothesis(const uci::Line& line, chess::Score before, const Settings& settings) {
    if (before > judge::most_before(line.score, settings.thresholds)) return false;
    if (line.score >=
        chess::Score::pawns(settings.thresholds.min_advantage + judge::hypothesis_margin))
        return judge::given_away(before, line.score) >= judge::hypothesis_loss;
    // After a blunder the position is often sharper than the scan can tell.
    return !judge::is_worse(line.score) && judge::is_blunder(line.score, before);
}

SearchSample test_along_line(Searcher& searcher, const chess::Position& position,
                             const uci::Line& line, std::int64_t nodes) {
    const std::int64_t spent_before = searcher.nodes();
    searcher.clear();
    for (std::size_t plies = std::min(line.moves.size(), longest_tested_line - 1); plies > 0;
         --plies)
        searcher.score(position.after(std::span(line.moves).first(plies)), nodes / 3);
    const uci::Line best = searcher.best(position, nodes);
    return {.nodes = nodes,
            .spent = searcher.nodes() - spent_before,
            .lines = {best},
            .test = SearchSample::Test::along_line};
}

bool confirms_hypothesis(const SearchSample& test, chess::Score before, const Settings& settings) {
    const judge::PuzzleThresholds& thresholds = settings.thresholds;
    return test.score() >=
               chess::Score::pawns(thresholds.min_advantage - judge::tested_hypothesis_slack) &&
           judge::given_away(before, test.score()) >= thresholds.min_swing;
}

} // namespace tactix::mine
