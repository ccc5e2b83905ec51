#pragma once

#include <span>

// Glicko-1, as Mark Glickman defines it.
namespace tactix::rating {

inline constexpr double initial_rating = 1500;
inline constexpr double max_rd = 350;

struct Rating {
    double value = initial_rating;
    double rd = max_rd;
};

struct Game {
    Rating opponent;
    double score = 0; // from 0, a loss, to 1, a win
};

// The score that `update` holds a player to.
double expected_score(Rating player, Rating opponent);

// The player's rating after one rating period.
Rating update(Rating player, std::span<const Game> games);

} // namespace tactix::rating
