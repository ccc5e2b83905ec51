#pragma once

#include "classes/homework_view.hpp"
#include "offline/task.hpp"
#include "solving/plan.hpp"

// Choosing what goes into a pack.
namespace tactix::offline {

// Its task does not yet have the puzzle's id, revision and course.
struct Choice {
    PackedTask task;
    bool in_plan = false;
    std::optional<std::int64_t> due_at;
};

struct Wishes {
    UserId user{};
    int count = 0;
    // So many puzzles that could be rated for the user are left out, as packing one ends that.
    int left_for_rated_play = 0;
    std::vector<classes::HomeworkView> homework;
    solving::Plan plan;
    std::optional<double> level; // if it is known better than by their rating
};

// Homework, today's plan, reviews by when they are due, the user's mistakes, and then puzzles at
// their level. Each puzzle comes once.
std::vector<Choice> choose_contents(const Context& context, Database& database,
                                    const Wishes& wishes);

} // namespace tactix::offline
