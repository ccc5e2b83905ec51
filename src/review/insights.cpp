#include "review/insights.hpp"

#include "review/motif.hpp"

#include <fmt/core.h>

#include <map>
#include <numeric>

namespace tactix::review {
namespace {

constexpr std::size_t listed_openings = 12;

std::vector<Group> groups_named(std::initializer_list<std::pair<const char*, const char*>> names) {
    std::vector<Group> groups;
    for (const auto& [key, title] : names) groups.push_back({.key = key, .title = title});
    return groups;
}

std::vector<Group> motif_groups(std::string_view kind) {
    std::vector<Group> groups;
    groups.reserve(motifs.size());
    for (const Motif& motif : motifs) {
        groups.push_back({.key = fmt::format("{}-{}", kind, name(motif.theme)),
                          .title = std::string(display_name(motif.theme)),
                          .theme = motif.theme});
    }
    return groups;
}

Insights empty_insights() {
    Insights insights{
        .all = {.key = "all", .title = "All games"},
        .allowed = motif_groups("allowed"),
        .missed = motif_groups("missed"),
        .phases = groups_named(
            {{"opening", "Opening"}, {"middlegame", "Middlegame"}, {"endgame", "Endgame"}}),
        .colours = groups_named({{"white", "White"}, {"black", "Black"}}),
        .speeds = groups_named({{"bullet", "Bullet"},
                                {"blitz", "Blitz"},
                                {"rapid", "Rapid"},
                                {"classical", "Classical"},
                                {"correspondence", "Correspondence"}}),
        .clocks = groups_named({{"seconds", "Under 30 seconds"},
                                {"little", "30 seconds to 2 minutes"},
                                {"plenty", "2 minutes or more"}}),
        .thrown = {.key = "thrown", .title = "Won positions", .theme = puzzle::Theme::crushing}};
    for (Group& phase : insights.phases) phase.theme = puzzle::parse_theme(phase.key);
    return insights;
}

// Counts one game in the groups that it belongs to.
class GameCount {
public:
    GameCount(const Facts& game, bool recent) : game_(game), recent_(recent) {}

    void add_whole(Group& group) const {
        add(group, all_moves(), [](const Slip&) { return true; });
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
        if (game_.outcome != Outcome::win)
            add(insights.thrown, all_moves(), [](const Slip& slip) { return slip.while_winning; });
    }

private:
    [[nodiscard]] int all_moves() const {
        return std::accumulate(game_.moves_by_phase.begin(), game_.moves_by_phase.end(), 0);
    }

    void add_motif(Group& group, bool allowed) const {
        const auto shows = [&](const Slip& slip) {
            return slip.motif == group.theme && slip.allowed == allowed;
        };
        if (std::ranges::any_of(game_.slips, shows)) add(group, all_moves(), shows);
    }

    template <typename Belongs>
    void add(Group& group, int moves, const Belongs& belongs) const {
        if (moves == 0) return;
        ++group.games;
        group.recent_games += recent_ ? 1 : 0;
        group.moves += moves;
        group.accuracy_sum += game_.accuracy;
        if (game_.outcome) ++group.outcomes.at(static_cast<std::size_t>(*game_.outcome));
        double cost = 0;
        for (const Slip& slip : game_.slips) {
            if (!belongs(slip)) continue;
            ++group.mistakes;
            cost += slip.loss / 2;
            if (slip.puzzle) group.puzzles.push_back(*slip.puzzle);
        }
        // However often the chances came back, a game has only one point to lose.
        group.cost += std::min(cost, 1.0);
    }

    const Facts& game_;
    bool recent_;
};

std::vector<Group> listed(std::map<std::string, Group> by_name) {
    std::vector<Group> groups;
    groups.reserve(by_name.size());
    for (auto& [key, group] : by_name) {
        group.key = group.title = key;
        groups.push_back(std::move(group));
    }
    return groups;
}

} // namespace

Insights insights_of(std::span<const Facts> games) {
    Insights insights = empty_insights();
    std::map<std::string, Group> openings;
    std::map<std::string, Group> months;
    for (std::size_t place = 0; place < games.size(); ++place) {
        const Facts& game = games[place];
        const GameCount count(game, place < games.size() / 2);
        Group& colour = insights.colours.at(chess::index(game.side));
        count.add_whole(insights.all);
        count.add_whole(colour);
        count.add_parts(insights);
        if (game.speed) count.add_whole(insights.speeds.at(static_cast<std::size_t>(*game.speed)));
        if (!game.opening.empty()) count.add_whole(openings[game.opening + " as " + colour.title]);
        const std::string month = game.played_at.substr(0, 7);
        if (!month.starts_with("0000") && !month.ends_with("00")) count.add_whole(months[month]);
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
