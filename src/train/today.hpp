#pragma once

#include "store/columns.hpp"
#include "store/jobs.hpp"
#include "store/users.hpp"
#include "train/context.hpp"

#include "puzzle/theme.hpp"

// What to practise today.
namespace tactix::train {

inline constexpr int puzzles_a_day = 20;
inline constexpr int seconds_a_puzzle = 45;

enum class StepKind { reviews, mistakes, motif };

struct Step {
    StepKind kind = StepKind::reviews;
    int count = 0;
    // The deck to take reviews or mistakes from.
    std::string deck;
    // None where nothing is known yet of the user's weaknesses.
    std::optional<puzzle::Theme> theme;
};

struct Plan {
    // What is left of it, in order.
    std::vector<Step> steps;
    int done = 0;
    bool has_games = false;
    // The job that is bringing more.
    std::optional<store::Job> job;
    // The latest, if it has lately failed.
    std::optional<store::Job> failed_job;
};

Plan plan_for_today(const Context& context, const store::User& user);

} // namespace tactix::train

template <>
inline constexpr std::array<std::string_view, 3> tactix::store::words<tactix::train::StepKind>{
    "reviews", "mistakes", "motif"};
