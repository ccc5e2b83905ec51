#include "rating/glicko.hpp"

#include <cmath>
#include <numbers>

namespace tactix::rating {
namespace {

constexpr double q = std::numbers::ln10 / 400;

// A game counts for less when the opponent's rating is uncertain.
double weight(double rd) {
    return 1 / std::sqrt(1 + (3 * std::pow(q * rd / std::numbers::pi, 2)));
}

} // namespace

double expected_score(Rating player, Rating opponent) {
    return 1 / (1 + std::exp(-q * weight(opponent.rd) * (player.value - opponent.value)));
}

Rating update(Rating player, std::span<const Game> games) {
    double precision = 1 / (player.rd * player.rd);
    double surprise = 0;
    for (const Game& game : games) {
        const double g = weight(game.opponent.rd);
        const double expected = expected_score(player, game.opponent);
        precision += q * q * g * g * expected * (1 - expected);
        surprise += g * (game.score - expected);
    }
    return {.value = player.value + (q / precision * surprise), .rd = std::sqrt(1 / precision)};
}

} // namespace tactix::rating
