#include "api/insight_views.hpp"

#include "api/views.hpp"

#include <cmath>

namespace tactix::api {
namespace {

double to_tenths(double value) {
    return std::round(10 * value) / 10;
}

Json group_json(const review::Group& group) {
    const auto [losses, draws, wins] = group.outcomes;
    Json json = {{"key", group.key},
                 {"title", group.title},
                 {"games", group.games},
                 {"moves", group.moves},
                 {"mistakes", group.mistakes},
                 {"cost", to_tenths(group.cost)},
                 {"accuracy", to_tenths(group.accuracy())},
                 {"wins", wins},
                 {"draws", draws},
                 {"losses", losses}};
    if (group.theme) json["theme"] = name(*group.theme);
    return json;
}

} // namespace

Json insights_json(const train::UsersInsights& found) {
    const review::Insights& insights = found.insights;
    auto positions = found.positions.begin();
    const auto finding_json = [&](const review::Finding& finding) {
        Json json = {{"sentence", finding.sentence},
                     {"cost", to_tenths(finding.cost)},
                     {"group", group_json(finding.group)},
                     {"puzzles", *positions++}};
        if (finding.counts_faults) json["recent_games"] = finding.group.recent_games;
        return json;
    };
    return {{"games", insights.all.games},
            {"least_games", review::least_games},
            {"players", found.players},
            {"findings", list_json(insights.findings, finding_json)},
            {"all", group_json(insights.all)},
            {"allowed", list_json(insights.allowed, group_json)},
            {"missed", list_json(insights.missed, group_json)},
            {"phases", list_json(insights.phases, group_json)},
            {"colours", list_json(insights.colours, group_json)},
            {"openings", list_json(insights.openings, group_json)},
            {"speeds", list_json(insights.speeds, group_json)},
            {"clocks", list_json(insights.clocks, group_json)},
            {"months", list_json(insights.months, group_json)},
            {"won_positions", insights.won_positions},
            {"thrown", group_json(insights.thrown)}};
}

} // namespace tactix::api
