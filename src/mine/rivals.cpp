#include "mine/rivals.hpp"

#include "mine/clarity.hpp"

namespace tactix::mine {
namespace {

using chess::Move;

// With the usual number of moves, the looks cost a little less than the search that follows them.
constexpr std::int64_t looks_in_a_search = 42;

bool is_close(chess::Score rival, const SettledQuestion& turn) {
    if (turn.mates()) return rival >= turn.score();
    return rival.value() >= judge::wins_anyway ||
           turn.score().value() - rival.value() < judge::clear_lead;
}

// Whether the move, with the line's reply and one more move, gives what the line's first three do.
bool transposes(const chess::Position& position, Move move, const uci::Line& line) {
    if (line.moves.size() < 3 || !position.after(move).is_legal(line.moves[1])) return false;
    const std::string reached = position.after(std::span(line.moves).first(3)).epd();
    const chess::Position replied = position.after(move).after(line.moves[1]);
    return std::ranges::any_of(replied.legal_moves(),
                               [&](Move last) { return replied.after(last).epd() == reached; });
}

// The shortest sample is too noisy to count.
bool was_close(Move move, const SettledQuestion& turn) {
    return std::ranges::any_of(std::span(turn.samples).subspan(1), [&](const SearchSample& sample) {
        const auto line = std::ranges::find(sample.lines, move, &uci::Line::move);
        return line != sample.lines.end() && is_close(line->score, turn);
    });
}

uci::Line best_after_a_look_at_each(const chess::Position& position, const std::vector<Move>& moves,
                                    Searcher& searcher, std::int64_t nodes) {
    searcher.clear();
    for (const Move move : moves) searcher.score(position.after(move), nodes / looks_in_a_search);
    return searcher.best(position, nodes, moves);
}

// The best rejected move that the tests find. Nothing if the turn calls for none.
std::optional<uci::Line> test_rivals(const SettledQuestion& turn, Searcher& searcher,
                                     std::int64_t nodes) {
    const chess::Position& position = turn.question.position;
    std::vector<Move> accepted;
    for (const uci::Line& line : turn.accepted()) accepted.push_back(line.move());
    const std::vector<Move> rivals = other_moves(position, accepted);
    std::vector<uci::Line> found;
    for (const Move move : rivals) {
        // The last sample has spent its nodes on its own rival.
        if (move == turn.rival()->move()) continue;
        if (was_close(move, turn) || transposes(position, move, turn.accepted().front()))
            found.push_back(searcher.fresh_best(position, nodes, {move}));
    }
    if (rival_may_do(turn))
        found.push_back(best_after_a_look_at_each(position, rivals, searcher, nodes));
    if (found.empty()) return std::nullopt;
    return std::ranges::max(found, {}, &uci::Line::score);
}

} // namespace

bool has_hidden_rival(const SettledQuestion& turn, SearchContext& context) {
    const std::int64_t nodes = context.budget.rival_nodes;
    if (nodes == 0 || turn.rival() == nullptr) return false;
    const std::int64_t spent_before = context.searcher.nodes();
    const std::optional<uci::Line> rival = test_rivals(turn, context.searcher, nodes);
    if (!rival) return false;
    SearchSample test{.nodes = nodes,
                      .spent = context.searcher.nodes() - spent_before,
                      .lines = {turn.accepted().begin(), turn.accepted().end()},
                      .test = SearchSample::Test::of_rivals};
    test.lines.push_back(*rival);
    context.reopen(turn);
    context.add_sample(std::move(test));
    if (!is_close(rival->score, turn)) return false;
    context.overrule(Rejection::unclear);
    return true;
}

} // namespace tactix::mine
