#pragma once

#include "accounts/users.hpp"
#include "solving/solution_view.hpp"

// The puzzles to practise today.
namespace tactix::solving {

BOOST_DEFINE_ENUM_CLASS(PlanPartKind, reviews, mistakes, motif)

struct PlanPart {
    PlanPartKind kind = PlanPartKind::reviews;
    int count = 0;
    words::Message why;
    // The key of the deck to take reviews or mistakes from.
    std::optional<std::string> deck;
    // None where nothing is known yet of the user's weaknesses.
    std::optional<puzzle::Theme> theme;
    std::vector<PuzzleNumber> puzzles; // in their order
};
BOOST_DESCRIBE_STRUCT(PlanPart, (), (kind, count, why, deck, theme))

struct NextPuzzle : Diagram {
    std::string puzzle;
};
BOOST_DESCRIBE_STRUCT(NextPuzzle, (Diagram), (puzzle))

struct Plan {
    // What is left of it, in order, and about how long that takes.
    std::vector<PlanPart> steps;
    int minutes = 0;
    int done = 0;
    bool has_games = false;
    std::optional<NextPuzzle> next;
};
BOOST_DESCRIBE_STRUCT(Plan, (), (steps, minutes, done, has_games, next))

// It stays the same until the user does something, or a review falls due. While `games_are_coming`,
// what they will show is worth waiting for, and no motif is chosen. New puzzles are near the user's
// rating, unless a `level` is known better.
Plan plan_for_today(const Context& context, const accounts::User& user, bool games_are_coming,
                    std::optional<double> level);

// Those of all its steps, in order, each once.
std::vector<PuzzleNumber> puzzles_of(const Plan& plan);

} // namespace tactix::solving
