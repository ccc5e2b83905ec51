#include "mine/borderline.hpp"

#include "mine/clarity.hpp"

namespace tactix::mine {
namespace {

// Of a setup move any sample counts, as a search that loses sight of a win does not disprove it.
bool is_borderline(const SettledQuestion& settled, const judge::PuzzleThresholds& thresholds) {
    if (settled.question.kind == Question::Kind::turn)
        return settled.score().value() <
               chess::Score::pawns(thresholds.min_advantage).value() + judge::borderline_advantage;
    return highest_line(settled.samples).score.value() >
           judge::most_before(settled.question.after, thresholds).value() -
               judge::borderline_before;
}

// The rival has had the greater part of each sample, so its line stays.
SearchSample with_accepted_moves_searched(const SettledQuestion& turn, Searcher& searcher,
                                          std::int64_t nodes) {
    const std::int64_t spent_before = searcher.nodes();
    std::vector<uci::Line> lines = turn.samples.back().lines;
    for (uci::Line& line : std::span(lines).first(turn.assessment.accepted))
        line = searcher.fresh_best(turn.question.position, nodes, {line.move()});
    std::ranges::stable_sort(std::span(lines).first(turn.assessment.accepted), std::greater(),
                             &uci::Line::score);
    return {.nodes = nodes, .spent = searcher.nodes() - spent_before, .lines = std::move(lines)};
}

} // namespace

std::optional<Rejection> fault_at_borderline(const SettledQuestion& settled,
                                             SearchContext& context) {
    const std::int64_t nodes = context.budget.borderline_nodes;
    const Settings& settings = context.settings;
    if (nodes == 0 || !is_borderline(settled, settings.thresholds)) return std::nullopt;
    const bool is_turn = settled.question.kind == Question::Kind::turn;
    SettledQuestion tested = settled;
    SearchSample& test = tested.samples.emplace_back(
        is_turn ? with_accepted_moves_searched(settled, context.searcher, nodes)
                : take_sample(context.searcher, settled.question, nodes, settings.max_accepted));
    test.test = SearchSample::Test::of_borderline;
    tested.assessment = assess(settled.question, test, settings);
    const bool is_narrow = tested.assessment.accepted != settled.assessment.accepted ||
                           (is_turn && lead_lacking(tested) > judge::lead_slack);
    if (is_narrow && !tested.assessment.rejection) tested.assessment.rejection = Rejection::unclear;
    context.reopen(tested);
    return tested.assessment.rejection;
}

} // namespace tactix::mine
