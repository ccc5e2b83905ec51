#include "train/choice.hpp"

#include "store/ratings.hpp"
#include "store/selection.hpp"
#include "train/access.hpp"
#include "train/refusal.hpp"

#include <cmath>

namespace tactix::train {
namespace {

// Sooner none than one that does not fit the user's level.
std::optional<std::int64_t> unmet_save_near(const Opening& opening, store::Filter filter,
                                            double rating) {
    constexpr double reach = 100;
    filter.goals = {puzzle::Goal::hold};
    filter.min_rating = std::max(filter.min_rating.value_or(0), rating - reach);
    filter.max_rating = std::min(filter.max_rating.value_or(rating + reach), rating + reach);
    return store::unmet_puzzle_near(opening.database, filter, rating, opening.context.random());
}

// With a narrow filter a user could pick a puzzle far from their level, and fail it on purpose.
bool is_picked_from_afar(const Opening& opening) {
    constexpr double furthest_draw = 600; // what the difficulty setting reaches
    const store::Filter& asked = opening.request.filter;
    if (!asked.min_rating && !asked.max_rating && !asked.min_moves && !asked.max_moves &&
        !asked.collection) {
        return false;
    }
    const double user =
        store::rating_in(opening.database, opening.user, opening.request.mode).rating.value;
    const double puzzle =
        store::puzzle_by_number(opening.database, opening.attempt.puzzle).puzzle.rating;
    return std::abs(user - puzzle) > furthest_draw;
}

} // namespace

// A theme gives the idea away, as does a set of mates alone. Exercises are never rated.
std::optional<store::Unrated> why_unrated(const AttemptRequest& request) {
    if (!rules_of(request.mode).rating) return std::nullopt;
    if (request.puzzle) return store::Unrated::named;
    const puzzle::GoalSet goals = request.filter.goals;
    const bool only_mates =
        goals.contains(puzzle::Goal::mate) && !goals.contains(puzzle::Goal::win);
    const bool all_rated = std::ranges::all_of(
        goals.list(), [](puzzle::Goal goal) { return puzzle::rules_of(goal).rated; });
    if (request.filter.themes.empty() && all_rated && !only_mates) return std::nullopt;
    return store::Unrated::hinted;
}

bool may_be_rated(const AttemptRequest& request) {
    return rules_of(request.mode).rating && !why_unrated(request);
}

bool mixes_saves(const AttemptRequest& request) {
    return request.mix_saves && rules_of(request.mode).rating && !request.puzzle &&
           request.filter.goals.empty();
}

std::string scope_of_set(const AttemptRequest& request) {
    const store::Filter& filter = request.filter;
    // As one number in hexadecimal.
    const auto [bits, more_bits] = filter.themes;
    const std::string themes =
        more_bits == 0 ? fmt::format("{:x}", bits) : fmt::format("{:x}{:016x}", more_bits, bits);
    return fmt::format(
        "{} {} {}-{} {}-{} {} {}{}", word(request.mode), themes, filter.min_rating.value_or(0),
        filter.max_rating.value_or(0), filter.min_moves.value_or(0), filter.max_moves.value_or(0),
        filter.collection.value_or(0), filter.mark ? name(*filter.mark) : "", filter.goals.text());
}

double level_in(const Opening& opening, store::Mode mode) {
    constexpr int step = 250;
    return store::rating_in(opening.database, opening.user, mode).rating.value +
           (step *
            (static_cast<int>(opening.request.difficulty) - static_cast<int>(Difficulty::normal)));
}

double aim(const Opening& opening, double level, bool covers_range) {
    constexpr double spread = 75;
    constexpr std::uint64_t steps = 9973;
    const auto [lowest, highest] =
        covers_range ? store::rating_range(opening.database, opening.request.filter)
                     : std::pair(level - spread, level + spread);
    return std::lerp(lowest, highest,
                     static_cast<double>(opening.context.random() % steps) / steps);
}

void require_match(store::Database& database, const store::Filter& filter) {
    if (store::any_puzzle_matches(database, filter)) return;
    if (store::any_puzzle_matches(database, {.viewer = filter.viewer, .ordinary = true}))
        throw OutOfPuzzles("exhausted", "no puzzle matches this choice; try a wider one");
    throw OutOfPuzzles("no_puzzles", "there are no puzzles yet; they appear as games are mined");
}

void choose_unmet(const Opening& opening) {
    store::Filter filter =
        visible_filter(opening.database, opening.request.filter, opening.user.id);
    filter.rateable = opening.attempt.rated;
    // It keeps to the user's level, unless that lies outside a range with two ends.
    const double level = level_in(opening, opening.request.mode);
    const bool covers_range = filter.min_rating && filter.max_rating &&
                              (level < *filter.min_rating || level > *filter.max_rating);
    const double rating = aim(opening, level, covers_range);
    // By chance and not in turn, or the user could count.
    constexpr std::uint64_t puzzles_a_save = 4;
    std::optional<std::int64_t> puzzle;
    if (mixes_saves(opening.request) && opening.context.random() % puzzles_a_save == 0)
        puzzle = unmet_save_near(opening, filter, rating);
    if (!puzzle)
        puzzle =
            store::unmet_puzzle_near(opening.database, filter, rating, opening.context.random());
    // Those that cannot be rated come last.
    if (!puzzle && std::exchange(filter.rateable, false))
        puzzle =
            store::unmet_puzzle_near(opening.database, filter, rating, opening.context.random());
    if (!puzzle) {
        require_match(opening.database, filter);
        throw OutOfPuzzles("exhausted",
                           "you have met every puzzle of this kind. Well done! Review them in "
                           "Memorize, or come back when more games have been mined");
    }
    opening.attempt.puzzle = *puzzle;
    opening.attempt.moves_puzzle =
        rules_of(opening.request.mode).rating->moves_puzzles && !is_picked_from_afar(opening);
}

} // namespace tactix::train
