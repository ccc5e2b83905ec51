#include "mine/rivals.hpp"

#include "mine/rules.hpp"

namespace tactix::mine {
namespace {

// With the usual number of moves, the looks cost a little less than the search that follows them.
constexpr std::int64_t looks_in_a_search = 42;

SearchSample test_each_rival(const SettledQuestion& turn, Searcher& searcher, std::int64_t nodes) {
    const chess::Position& position = turn.question.position;
    SearchSample test{.nodes = nodes, .test = SearchSample::Test::of_each_rival};
    std::vector<chess::Move> accepted;
    for (const uci::Line& line : turn.accepted())
        accepted.push_back(test.lines.emplace_back(line).move());
    const std::vector<chess::Move> rivals = other_moves(position, accepted);
    const std::int64_t spent_before = searcher.nodes();
    searcher.clear();
    for (const chess::Move move : rivals)
        searcher.score(position.after(move), nodes / looks_in_a_search);
    test.lines.push_back(searcher.best(position, nodes, rivals));
    test.spent = searcher.nodes() - spent_before;
    return test;
}

bool is_close(chess::Score rival, const SettledQuestion& turn) {
    if (judge::mate_fits(turn.score(), max_solver_moves - turn.question.played))
        return rival >= turn.score();
    return turn.score().value() - rival.value() < judge::clear_lead;
}

} // namespace

bool has_hidden_rival(const SettledQuestion& turn, SearchContext& context) {
    const std::int64_t nodes = context.budget.rival_nodes;
    if (nodes == 0 || !turn.rival_may_win()) return false;
    SearchSample test = test_each_rival(turn, context.searcher, nodes);
    const bool has_rival = is_close(test.lines.back().score, turn);
    context.reopen(turn);
    context.add_sample(std::move(test));
    if (has_rival) context.overrule(Rejection::unclear);
    return has_rival;
}

} // namespace tactix::mine
