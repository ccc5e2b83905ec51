#pragma once

#include "rating/glicko.hpp"

#include <chrono>

// How a timed attempt becomes a Glicko game between a user and a puzzle.
namespace tactix::rating {

inline constexpr double lowest_rating = 100;
inline constexpr double min_user_rd = 20;

// At this RD or below, a rating says enough to be ranked.
inline constexpr double settled_rd = 110;

std::chrono::milliseconds par_time(int solver_moves);

// The user's score for a solve. A failure scores 0.
double solve_score(std::chrono::milliseconds time, std::chrono::milliseconds par);

// A user's rating, with the RD that it has grown to while they were away.
Rating after_absence(Rating user, std::chrono::milliseconds absence);

struct Pairing {
    Rating user;
    Rating puzzle;
};

// Both ratings after the user scored `score`, and so the puzzle one minus that.
Pairing after_attempt(Pairing before, double score);

// The ratings before an attempt, from what the log keeps of it: of the user's RD, only the later.
Pairing before_attempt(double user_value, double user_rd_after, Rating puzzle);

// A rating as it would be now without one change that it once had.
Rating without_change(Rating now, Rating before, Rating after);

} // namespace tactix::rating
