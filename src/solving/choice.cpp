#include "solving/choice.hpp"

#include "accounts/access.hpp"
#include "solving/ratings.hpp"
#include "store/selection.hpp"

#include <cmath>

namespace tactix::solving {
namespace {

// Sooner none than one that does not fit the user's level.
std::optional<PuzzleNumber> unmet_save_near(const NewAttempt& opening, store::Filter filter,
                                            double rating) {
    constexpr double reach = 100;
    filter.goals = {puzzle::Goal::hold};
    filter.min_rating = std::max(filter.min_rating.value_or(0), rating - reach);
    filter.max_rating = std::min(filter.max_rating.value_or(rating + reach), rating + reach);
    return store::unmet_puzzle_near(opening.database, filter, rating, opening.context.random());
}

// With such a filter a user could pick a puzzle, and fail it on purpose to move its rating.
bool can_pick_a_puzzle(const store::Filter& asked) {
    return asked.min_rating || asked.max_rating || asked.min_moves || asked.max_moves ||
           asked.collection;
}

} // namespace

std::string scope_of_set(const AttemptRequest& request) {
    const store::Filter& filter = request.filter;
    // As one number in hexadecimal.
    const auto [bits, more_bits] = filter.themes;
    const std::string themes =
        more_bits == 0 ? fmt::format("{:x}", bits) : fmt::format("{:x}{:016x}", more_bits, bits);
    return fmt::format("{} {} {}-{} {}-{} {} {}{}", request.mode->name, themes,
                       filter.min_rating.value_or(0), filter.max_rating.value_or(0),
                       filter.min_moves.value_or(0), filter.max_moves.value_or(0),
                       filter.collection.value_or(CollectionId{}),
                       filter.mark ? base::word(*filter.mark) : "", filter.goals.text());
}

void choose_unmet(const NewAttempt& opening) {
    const auto& [context, database, user, request, attempt] = opening;
    store::Filter filter = accounts::visible_filter(database, request.filter, user.id);
    filter.rateable = attempt.rated;
    // It keeps to the user's level, unless that lies outside a range with two ends.
    const double level = level_in(opening, request.mode);
    const bool covers_range = filter.min_rating && filter.max_rating &&
                              (level < *filter.min_rating || level > *filter.max_rating);
    const double rating = aim(opening, level, covers_range);
    // Whoever names the goals is told them. Saves come by chance, or the user could count.
    constexpr std::uint64_t puzzles_a_save = 4;
    attempt.open->goal_hidden = settings_of(user).mix_saves && request.filter.goals.empty();
    std::optional<PuzzleNumber> puzzle;
    if (attempt.open->goal_hidden && context.random() % puzzles_a_save == 0)
        puzzle = unmet_save_near(opening, filter, rating);
    if (!puzzle) puzzle = store::unmet_puzzle_near(database, filter, rating, context.random());
    // Those that cannot be rated come last.
    if (!puzzle && std::exchange(filter.rateable, false))
        puzzle = store::unmet_puzzle_near(database, filter, rating, context.random());
    if (!puzzle) {
        require_match(database, filter);
        out_of_puzzles("error.exhausted.all_met",
                       {{"modes", Mode::titles_with(&ModeRules::reviews)}});
    }
    attempt.puzzle = *puzzle;
    attempt.moves_puzzle = request.mode->main && !can_pick_a_puzzle(request.filter);
}

double level_in(const NewAttempt& opening, Mode mode) {
    return level_of(opening.database, opening.user, mode, opening.request.difficulty);
}

double level_of(Database& database, const accounts::User& user, Mode mode,
                std::optional<accounts::Difficulty> difficulty) {
    constexpr int step = 250;
    const auto wanted = difficulty.value_or(settings_of(user).difficulty);
    return rating_in(database, user.id, mode).rating +
           (step * (static_cast<int>(wanted) - static_cast<int>(accounts::Difficulty::normal)));
}

double aim(const NewAttempt& opening, double level, bool covers_range) {
    constexpr double spread = 75;
    constexpr std::uint64_t steps = 9973;
    const auto [lowest, highest] =
        covers_range ? store::rating_range(opening.database, opening.request.filter)
                     : std::pair(level - spread, level + spread);
    return std::lerp(lowest, highest,
                     static_cast<double>(opening.context.random() % steps) / steps);
}

void require_match(Database& database, const store::Filter& filter) {
    if (store::any_puzzle_matches(database, filter)) return;
    if (store::any_puzzle_matches(database, {.viewer = filter.viewer, .ordinary = true}))
        out_of_puzzles("error.exhausted.no_match");
    out_of_puzzles("error.no_puzzles");
}

} // namespace tactix::solving
