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

// Whether the latest games are free of it, and so many that luck is an unlikely reason.
bool has_stopped(const Group& group, int all_games) {
    constexpr double unlikely = 0.05;
    if (group.games_since < least_games) return false;
    // That all its games would be among the older ones, if they fell at random.
    double chance = 1;
    for (int game = 0; game < group.faulty_games; ++game)
        chance *= static_cast<double>(all_games - group.games_since - game) / (all_games - game);
    return chance < unlikely;
}

void find_motifs(const Insights& insights, std::vector<Finding>& found) {
    for (const auto& [groups, family] : {std::pair(&insights.allowed, "finding.allowed."),
                                         {&insights.missed, "finding.missed."}}) {
        for (const Group& group : *groups) {
            found.push_back({{family + std::string(name(*group.theme)),
                              {{"games", group.games}, {"all", insights.all.games}}},
                             group.cost,
                             true,
                             group});
        }
    }
}

// A group in which mistakes come more often than in the others of its kind, by more than chance.
void compare(const Group& group, const std::vector<Group>& kind, std::vector<Finding>& found) {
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
    const auto rate = [](const Group& some) {
        return std::lrint(100.0 * some.mistakes / some.moves);
    };
    words::Message sentence = group.finding;
    sentence.set("rate", rate(group))
        .set("otherwise", rate(rest))
        .set("mistakes", group.mistakes)
        .set("games", group.games);
    found.push_back({sentence, group.cost - (rest.cost * group.moves / rest.moves), false, group});
}

void find_differences(const Insights& insights, std::vector<Finding>& found) {
    for (const Group& phase : insights.phases) {
        // Nearly everybody goes wrong most in the middlegame.
        if (phase.theme != puzzle::Theme::middlegame) compare(phase, insights.phases, found);
    }
    for (const auto* kind :
         {&insights.clocks, &insights.colours, &insights.speeds, &insights.openings}) {
        for (const Group& group : *kind) compare(group, *kind, found);
    }
}

// Those that enough games show, and that have not stopped. The costliest comes first.
std::vector<Finding> lasting(std::vector<Finding> found, const Insights& insights) {
    std::erase_if(found, [&](const Finding& finding) {
        return finding.group.games < least_games_of_pattern || finding.cost <= 0 ||
               has_stopped(finding.group, insights.all.games);
    });
    std::ranges::stable_sort(found, std::greater(), &Finding::cost);
    return found;
}

} // namespace

std::vector<Finding> motif_findings(const Insights& insights) {
    std::vector<Finding> found;
    find_motifs(insights, found);
    return lasting(std::move(found), insights);
}

std::vector<Finding> costliest_findings(const Insights& insights) {
    std::vector<Finding> found;
    if (insights.all.games < least_games) return found;
    find_motifs(insights, found);
    find_differences(insights, found);
    found.push_back(
        {{"finding.thrown", {{"games", insights.thrown.games}, {"all", insights.won_positions}}},
         insights.thrown.cost,
         true,
         insights.thrown});
    found = lasting(std::move(found), insights);
    found.resize(std::min(found.size(), most_findings));
    return found;
}

} // namespace tactix::review
