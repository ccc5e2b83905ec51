#include "rating/blitz.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace tactix::rating {

using namespace std::chrono_literals;

std::chrono::milliseconds par_time(int solver_moves) {
    return 10s + 5s * (solver_moves - 1);
}

double solve_score(std::chrono::milliseconds time, std::chrono::milliseconds par) {
    if (time <= par) {
        return 1;
    }
    return 0.25 + (0.75 * static_cast<double>(par.count()) / static_cast<double>(time.count()));
}

Rating after_absence(Rating user, std::chrono::milliseconds absence) {
    constexpr double daily_drift = 12.8;
    const double days = std::max(0.0, absence / std::chrono::duration<double>(24h));
    user.rd = std::min(max_rd, std::sqrt((user.rd * user.rd) + (daily_drift * daily_drift * days)));
    return user;
}

Pairing after_attempt(Pairing before, double score) {
    Pairing after{
        .user = update(before.user, std::array{Game{.opponent = before.puzzle, .score = score}}),
        .puzzle =
            update(before.puzzle, std::array{Game{.opponent = before.user, .score = 1 - score}}),
    };
    after.user.rd = std::max(after.user.rd, min_user_rd);
    for (Rating* rating : {&after.user, &after.puzzle})
        rating->value = std::max(rating->value, lowest_rating);
    return after;
}

namespace {

// What a game adds to this does not depend on its result, nor on the player's own RD.
double precision(Rating rating) {
    return 1 / (rating.rd * rating.rd);
}

double rd_of(double precision) {
    return 1 / std::sqrt(std::max(precision, 1 / (max_rd * max_rd)));
}

} // namespace

Pairing before_attempt(double user_value, double user_rd_after, Rating puzzle) {
    const Rating user{.value = user_value, .rd = user_rd_after};
    const double added =
        precision(update(user, std::array{Game{.opponent = puzzle}})) - precision(user);
    return {.user = {.value = user_value, .rd = rd_of(precision(user) - added)}, .puzzle = puzzle};
}

Rating without_change(Rating now, Rating before, Rating after) {
    return {.value = std::max(now.value + before.value - after.value, lowest_rating),
            .rd = rd_of(precision(now) + precision(before) - precision(after))};
}

} // namespace tactix::rating
