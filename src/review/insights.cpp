#include "review/insights.hpp"

#include "review/motif.hpp"
#include "review/openings.hpp"

#include <fmt/core.h>

#include <map>

namespace tactix::review {
namespace {

constexpr std::size_t listed_openings = 12;

std::vector<Group> groups_named(const char* finding,
                                std::initializer_list<std::pair<const char*, const char*>> names) {
    std::vector<Group> groups;
    for (const auto& [key, title] : names)
        groups.push_back(
            {.key = key, .title = words::Message(title), .finding = {finding, {{"group", key}}}});
    return groups;
}

std::vector<Group> motif_groups(std::string_view kind) {
    std::vector<Group> groups;
    groups.reserve(motifs.size());
    for (const puzzle::Theme motif : motifs) {
        groups.push_back({.key = fmt::format("{}-{}", kind, name(motif)),
                          .title = display_name(motif),
                          .theme = motif});
    }
    return groups;
}

Insights empty_insights() {
    Insights insights{
        .all = {.key = "all", .title = words::Message("group.all")},
        .allowed = motif_groups("allowed"),
        .missed = motif_groups("missed"),
        .phases = groups_named("finding.phase", {{"opening", "group.opening"},
                                                 {"middlegame", "group.middlegame"},
                                                 {"endgame", "group.endgame"}}),
        .colours =
            groups_named("finding.colour", {{"white", "group.white"}, {"black", "group.black"}}),
        .speeds = groups_named("finding.speed", {{"bullet", "group.bullet"},
                                                 {"blitz", "group.blitz"},
                                                 {"rapid", "group.rapid"},
                                                 {"classical", "group.classical"},
                                                 {"correspondence", "group.correspondence"}}),
        .clocks = groups_named(
            "finding.clock",
            {{"seconds", "group.seconds"}, {"little", "group.little"}, {"plenty", "group.plenty"}}),
        .thrown = {.key = "thrown", .title = words::Message("group.thrown")}};
    for (Group& phase : insights.phases) phase.theme = puzzle::parse_theme(phase.key);
    return insights;
}

// Counts one game in the groups that it belongs to.
class GameCount {
public:
    GameCount(const Facts& game, bool recent, int newer_games)
        : game_(game), recent_(recent), newer_games_(newer_games) {}

    void add_whole(Group& group) const {
        add(group, game_.moves(), [](const Slip&) { return true; });
    }

    void add_parts(Insights& insights) const {
        for (std::size_t part = 0; part < game_.moves_by_phase.size(); ++part) {
            add(insights.phases[part], game_.moves_by_phase[part],
                [&](const Slip& slip) { return slip.phase == static_cast<Phase>(part); });
            add(insights.clocks[part], game_.moves_by_time[part],
                [&](const Slip& slip) { return slip.time_left == static_cast<TimeLeft>(part); });
        }
        for (Group& group : insights.allowed) add_motif(group, true);
        for (Group& group : insights.missed) add_motif(group, false);
        if (!game_.had_win || !game_.outcome) return;
        ++insights.won_positions;
        if (game_.throws_win())
            add(insights.thrown, game_.moves(),
                [](const Slip& slip) { return slip.while_winning; });
    }

private:
    void add_motif(Group& group, bool allowed) const {
        const auto shows = [&](const Slip& slip) {
            return slip.motif == group.theme && slip.allowed == allowed;
        };
        if (std::ranges::any_of(game_.slips, shows)) add(group, game_.moves(), shows);
    }

    template <typename Belongs>
    void add(Group& group, int moves, const Belongs& belongs) const {
        if (moves == 0) return;
        ++group.games;
        group.recent_games += recent_ ? 1 : 0;
        group.moves += moves;
        group.accuracy_sum += game_.accuracy;
        if (game_.outcome) ++group.outcomes.at(static_cast<std::size_t>(*game_.outcome));
        double loss = 0;
        for (const Slip& slip : game_.slips) {
            if (!belongs(slip)) continue;
            ++group.mistakes;
            loss += slip.loss;
            if (slip.puzzle) group.puzzles.push_back(*slip.puzzle);
        }
        if (loss > 0 && group.faulty_games++ == 0) group.games_since = newer_games_;
        group.cost += cost_in_game(loss);
    }

    const Facts& game_;
    bool recent_;
    int newer_games_;
};

Group& opening_group(std::map<std::string, Group>& openings, const Facts& game) {
    const bool white = game.side == chess::Color::white;
    Group& group = openings[game.opening + (white ? " as White" : " as Black")];
    if (!group.title.empty()) return group;
    const words::Arguments arguments{{"opening", opening_title(game.opening)},
                                     {"side", white ? "white" : "black"}};
    group.title = {"group.opening_as", arguments};
    group.finding = {game.opening.starts_with("1.") ? "finding.first_moves" : "finding.opening",
                     arguments};
    return group;
}

std::vector<Group> listed(std::map<std::string, Group> by_name) {
    std::vector<Group> groups;
    groups.reserve(by_name.size());
    for (auto& [key, group] : by_name) {
        group.key = key;
        if (group.title.empty()) group.title = words::verbatim(key);
        groups.push_back(std::move(group));
    }
    return groups;
}

} // namespace

Insights insights_of(std::span<const Facts> games) {
    Insights insights = empty_insights();
    std::map<std::string, Group> openings;
    std::map<std::string, Group> months;
    std::size_t newer = 0; // The order of games of one time says nothing.
    for (std::size_t place = 0; place < games.size(); ++place) {
        const Facts& game = games[place];
        if (game.is_dated() && game.played_at != games[newer].played_at) newer = place;
        const GameCount count(game, place < games.size() / 2,
                              game.is_dated() ? static_cast<int>(newer) : 0);
        Group& colour = insights.colours.at(chess::index(game.side));
        count.add_whole(insights.all);
        count.add_whole(colour);
        count.add_parts(insights);
        if (game.speed) count.add_whole(insights.speeds.at(static_cast<std::size_t>(*game.speed)));
        if (!game.opening.empty()) count.add_whole(opening_group(openings, game));
        const std::string month = game.played_at.substr(0, 7);
        if (game.is_dated() && !month.ends_with("00")) count.add_whole(months[month]);
    }
    insights.openings = listed(std::move(openings));
    insights.months = listed(std::move(months));
    for (auto* groups : {&insights.allowed, &insights.missed, &insights.openings, &insights.phases,
                         &insights.colours, &insights.speeds, &insights.clocks, &insights.months}) {
        std::erase_if(*groups, [](const Group& group) { return group.games == 0; });
    }
    std::ranges::stable_sort(insights.allowed, std::greater(), &Group::cost);
    std::ranges::stable_sort(insights.missed, std::greater(), &Group::cost);
    std::ranges::stable_sort(insights.openings, std::greater(), &Group::games);
    insights.openings.resize(std::min(insights.openings.size(), listed_openings));
    return insights;
}

} // namespace tactix::review
