#include "review/findings.hpp"

#include "base/text.hpp"
#include "review/motif.hpp"

#include <fmt/core.h>

#include <cmath>

namespace tactix::review {
namespace {

constexpr std::size_t most_findings = 3;
constexpr int least_games_compared = 5;
// In standard deviations. Some thirty groups are compared, and mistakes come in bunches.
constexpr double least_surprise = 3;

void find_motifs(const Insights& insights, std::vector<Finding>& found) {
    for (const auto& [groups, words] :
         {std::pair(&insights.allowed, &Motif::allowed), {&insights.missed, &Motif::missed}}) {
        for (const Group& group : *groups) {
            const Motif& motif = *std::ranges::find(motifs, *group.theme, &Motif::theme);
            found.push_back({fmt::format("You {} in {} of {} games.", motif.*words, group.games,
                                         insights.all.games),
                             group.cost, true, group});
        }
    }
}

// A group in which mistakes come more often than in the others of its kind, by more than chance.
void compare(const Group& group, const std::vector<Group>& kind, std::string_view where,
             std::vector<Finding>& found) {
    Group rest;
    for (const Group& other : kind) {
        if (&other == &group) continue;
        rest.games += other.games;
        rest.moves += other.moves;
        rest.mistakes += other.mistakes;
        rest.cost += other.cost;
    }
    if (std::min(group.games, rest.games) < least_games_compared) return;
    const double share = static_cast<double>(group.moves) / (group.moves + rest.moves);
    const double expected = share * (group.mistakes + rest.mistakes);
    if (group.mistakes - expected <= least_surprise * std::sqrt(expected * (1 - share))) return;
    const auto rate = [](const Group& some) { return 100.0 * some.mistakes / some.moves; };
    found.push_back({fmt::format("You went wrong on {:.0f}% of your moves {} ({} mistakes in {} "
                                 "games), against {:.0f}% otherwise.",
                                 rate(group), where, group.mistakes, group.games, rate(rest)),
                     group.cost - (rest.cost * group.moves / rest.moves), false, group});
}

void find_differences(const Insights& insights, std::vector<Finding>& found) {
    for (const Group& phase : insights.phases) {
        // Nearly everybody goes wrong most in the middlegame.
        if (phase.theme != puzzle::Theme::middlegame)
            compare(phase, insights.phases, "in the " + phase.key, found);
    }
    for (const Group& clock : insights.clocks)
        compare(clock, insights.clocks, "with " + base::lower_case(clock.title) + " left", found);
    for (const Group& colour : insights.colours)
        compare(colour, insights.colours, "as " + colour.title, found);
    for (const Group& speed : insights.speeds)
        compare(speed, insights.speeds, "in " + speed.key + " games", found);
    for (const Group& opening : insights.openings) {
        const char* const lead = opening.title.starts_with("1.") ? "after " : "in the ";
        compare(opening, insights.openings, lead + opening.title, found);
    }
}

} // namespace

std::vector<Finding> costliest_findings(const Insights& insights) {
    std::vector<Finding> found;
    if (insights.all.games < least_games) return found;
    find_motifs(insights, found);
    find_differences(insights, found);
    found.push_back({fmt::format("You let a won position go in {} of the {} games in which you had "
                                 "one.",
                                 insights.thrown.games, insights.won_positions),
                     insights.thrown.cost, true, insights.thrown});
    std::erase_if(found, [](const Finding& finding) {
        return finding.group.games < least_games_of_pattern || finding.cost <= 0;
    });
    std::ranges::stable_sort(found, std::greater(), &Finding::cost);
    found.resize(std::min(found.size(), most_findings));
    return found;
}

} // namespace tactix::review
