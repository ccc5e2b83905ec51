#include "puzzle/goal.hpp"

#include "base/text.hpp"
#include "puzzle/goals/goals.hpp"

namespace tactix::puzzle {

const GoalRules& rules_of(Goal goal) {
    static constexpr std::array rules{&mate_rules, &win_rules, &hold_rules, &avoid_rules};
    return *rules.at(static_cast<std::size_t>(goal));
}

std::string_view name(Goal goal) {
    return rules_of(goal).name;
}

std::optional<Goal> parse_goal(std::string_view text) {
    for (const Goal goal : every_goal) {
        if (name(goal) == text) return goal;
    }
    return std::nullopt;
}

Goal goal_shown_by(const Puzzle& puzzle) {
    if (is_mate(puzzle)) return Goal::mate;
    return puzzle.themes.contains(Theme::equality) || ends_in_draw(puzzle) ? Goal::hold : Goal::win;
}

GoalSet GoalSet::all() {
    GoalSet goals;
    for (const Goal goal : every_goal) goals.add(goal);
    return goals;
}

GoalSet GoalSet::rated() {
    GoalSet goals;
    for (const Goal goal : every_goal) {
        if (rules_of(goal).rated) goals.add(goal);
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
