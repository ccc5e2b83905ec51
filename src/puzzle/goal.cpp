#include "puzzle/goal.hpp"

#include "base/text.hpp"

namespace tactix::puzzle {

std::string_view name(Goal goal) {
    constexpr std::array<std::string_view, every_goal.size()> names{"mate", "win", "hold", "avoid"};
    return names.at(static_cast<std::size_t>(goal));
}

std::optional<Goal> parse_goal(std::string_view text) {
    for (const Goal goal : every_goal) {
        if (name(goal) == text) return goal;
    }
    return std::nullopt;
}

GoalSet GoalSet::rated() {
    GoalSet goals;
    for (const Goal goal : every_goal) {
        if (is_rated(goal)) goals.add(goal);
    }
    return goals;
}

std::optional<GoalSet> GoalSet::parse(std::string_view text) {
    const std::string lower = base::lower_case(text);
    if (lower == "all") return all();
    GoalSet goals;
    for (std::string_view rest = lower; !rest.empty();) {
        const std::string_view word = base::take_until(rest, ", ");
        if (word.empty()) continue;
        const auto goal = parse_goal(word);
        if (!goal) return std::nullopt;
        goals.add(*goal);
    }
    return goals.empty() ? std::nullopt : std::optional(goals);
}

std::vector<Goal> GoalSet::list() const {
    std::vector<Goal> goals;
    std::ranges::copy_if(every_goal, std::back_inserter(goals),
                         [&](Goal goal) { return contains(goal); });
    return goals;
}

std::string GoalSet::text() const {
    std::string names;
    for (const Goal goal : list()) names.append(names.empty() ? "" : ",").append(name(goal));
    return names;
}

} // namespace tactix::puzzle
