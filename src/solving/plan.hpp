#pragma once

#include "puzzle/theme.hpp"
#include "store/context.hpp"

// What to practise today.
namespace tactix::solving {

BOOST_DEFINE_ENUM_CLASS(PlanPartKind, reviews, mistakes, motif)

struct PlanPart {
    PlanPartKind kind = PlanPartKind::reviews;
    int count = 0;
    // The key of the deck to take reviews or mistakes from.
    std::optional<std::string> deck;
    // None where nothing is known yet of the user's weaknesses.
    std::optional<puzzle::Theme> theme;
};
BOOST_DESCRIBE_STRUCT(PlanPart, (), (kind, count, deck, theme))

struct Plan {
    // What is left of it, in order, and about how long that takes.
    std::vector<PlanPart> steps;
    int minutes = 0;
    int done = 0;
    bool has_games = false;
};
BOOST_DESCRIBE_STRUCT(Plan, (), (steps, minutes, done, has_games))

// While `games_are_coming`, what they will show is worth waiting for, and no motif is chosen.
Plan plan_for_today(const Context& context, UserId user, bool games_are_coming);

} // namespace tactix::solving
