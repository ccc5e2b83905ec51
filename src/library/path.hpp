#pragma once

#include "library/examples.hpp"
#include "solving/solution_view.hpp"

// The motifs in the order in which they are best learnt, each with a worked example.
namespace tactix::library {

struct PathStep : solving::Diagram {
    puzzle::Theme theme{};
    Stage stage{};
    // The user's recent first attempts, and the rating that they suggest if there are enough.
    int attempts = 0;
    int solved = 0;
    std::optional<long> level;
};
BOOST_DESCRIBE_STRUCT(PathStep, (solving::Diagram), (theme, stage, attempts, solved, level))

struct Path {
    std::vector<PathStep> steps;
    int solves_a_step = 10;
    // The first step that the user has not done, and for which the site has a puzzle new to them.
    std::optional<puzzle::Theme> next;
};
BOOST_DESCRIBE_STRUCT(Path, (), (steps, solves_a_step, next))

Path path_for(const Context& context, UserId user);

struct WorkedExample : solving::Diagram {
    std::vector<chess::Move> line;
    explanation::Explanation reasons;
};
BOOST_DESCRIBE_STRUCT(WorkedExample, (solving::Diagram), (line, reasons))

// It refuses a theme that is not on the path. The site may have the same puzzle, which is then
// never rated for the user.
WorkedExample example_of(const Context& context, UserId user, std::string_view theme);

} // namespace tactix::library
