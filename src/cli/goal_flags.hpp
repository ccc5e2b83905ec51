#pragma once

#include "cli/app.hpp"
#include "puzzle/goal.hpp"

namespace tactix::cli {

// The goals that some lists of names have between them.
inline puzzle::GoalSet goals_named(const std::vector<std::string>& lists) {
    puzzle::GoalSet goals;
    for (const std::string& list : lists) {
        const auto named = puzzle::GoalSet::parse(list);
        if (!named) {
            throw UsageError("\"{}\" is no list of goals. They are {}, or all", list,
                             puzzle::GoalSet::all().text());
        }
        for (const puzzle::Goal goal : named->list()) goals.add(goal);
    }
    return goals;
}

inline void add_goal_filter(Command& command, std::vector<std::string>& lists) {
    command.option("--goal", lists, "Only this goal: mate, win, hold or avoid; repeat it for more")
        .value_name("NAME");
}

} // namespace tactix::cli
