#include "library/insights.hpp"

#include "review/findings.hpp"
#include "store/reviews.hpp"

#include <cmath>

namespace tactix::library {
namespace {

double to_tenths(double value) {
    return std::round(10 * value) / 10;
}

FindingView finding_view(Database& database, UserId user, const review::Finding& finding) {
    constexpr std::size_t most_puzzles = 10;
    FindingView view{finding.sentence, to_tenths(finding.cost), GroupView(finding.group)};
    if (finding.counts_faults) view.recent_games = finding.group.recent_games;
    for (const PuzzleNumber number : finding.group.puzzles) {
        if (view.puzzles.size() == most_puzzles) break;
        const auto id = database.value<std::string>(
            "SELECT id FROM puzzles WHERE number = ?1 AND NOT retired AND NOT EXISTS (SELECT 1"
            " FROM attempt_log WHERE user = ?2 AND puzzle = ?1 AND result IN ('solved', "
            "'overturned'))",
            number, user);
        if (id && std::ranges::count(view.puzzles, *id) == 0) view.puzzles.push_back(*id);
    }
    return view;
}

} // namespace

GroupView::GroupView(const review::Group& group)
    : key(group.key), title(group.title), games(group.games), moves(group.moves),
      mistakes(group.mistakes), cost(to_tenths(group.cost)), accuracy(to_tenths(group.accuracy())),
      theme(group.theme) {
    std::tie(losses, draws, wins) = std::tuple_cat(group.outcomes);
}

InsightsView insights_for(const Context& context, UserId user, const InsightsRequest& request) {
    return context.pool.read([&](Database& database) {
        const review::Insights found = review::insights_of(
            store::facts_of(database, {.user = user, .player = request.player}));
        InsightsView view{.games = found.all.games,
                          .players = store::players_of(database, {.user = user}),
                          .all = GroupView(found.all),
                          .won_positions = found.won_positions,
                          .thrown = GroupView(found.thrown)};
        for (const review::Finding& finding : costliest_findings(found))
            view.findings.push_back(finding_view(database, user, finding));
        const auto add = [&](std::string_view name, const std::vector<review::Group>& groups) {
            view.groups[name] = std::vector<GroupView>(groups.begin(), groups.end());
        };
        add("allowed", found.allowed);
        add("missed", found.missed);
        add("phases", found.phases);
        add("colours", found.colours);
        add("openings", found.openings);
        add("speeds", found.speeds);
        add("clocks", found.clocks);
        add("months", found.months);
        return view;
    });
}

} // namespace tactix::library
