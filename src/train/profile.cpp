#include "train/profile.hpp"

#include "rating/blitz.hpp"
#include "store/notices.hpp"
#include "store/ratings.hpp"

#include <limits>
#include <map>

namespace tactix::train {
namespace {

// The rating that the games alone suggest, held near the user's own while they are few.
double performance(double user_rating, std::span<const rating::Game> games) {
    rating::Rating estimate{.value = user_rating, .rd = 150};
    for (const rating::Game& game : games) estimate = rating::update(estimate, {&game, 1});
    return std::max(estimate.value, rating::lowest_rating);
}

} // namespace

rating::Rating rating_now(const store::User& user, std::int64_t now) {
    return rating::after_absence(user.rating, std::chrono::milliseconds(now - user.rated_at));
}

rating::Rating rating_now(const Context& context, const store::User& user, store::Mode mode) {
    const store::RatingPoint last = context.pool.read(
        [&](store::Database& database) { return store::rating_in(database, user, mode); });
    return rating::after_absence(last.rating, std::chrono::milliseconds(context.clock() - last.at));
}

std::vector<store::RatingPoint> rating_chart(const Context& context, std::int64_t user,
                                             store::Mode mode) {
    constexpr std::size_t most_points = 500;
    auto all = context.pool.read(
        [&](store::Database& database) { return store::rating_history(database, user, mode); });
    if (all.size() <= most_points) return all;
    std::vector<store::RatingPoint> thinned(most_points);
    for (std::size_t at = 0; at < most_points; ++at)
        thinned[at] = all[at * (all.size() - 1) / (most_points - 1)];
    return thinned;
}

std::vector<ThemeStrength> theme_strengths(const Context& context, const store::User& user) {
    constexpr int recent = 2000;
    const auto log = context.pool.read([&](store::Database& database) {
        return store::attempt_log(database, user.id, std::numeric_limits<std::int64_t>::max(),
                                  recent);
    });
    std::map<puzzle::Theme, std::vector<rating::Game>> games;
    for (const store::LoggedAttempt& logged : log) {
        const store::Attempt& attempt = logged.attempt;
        if (!attempt.moved_rating() || attempt.mode != store::Mode::blitz) continue;
        for (const puzzle::Theme theme : logged.themes.list()) {
            games[theme].push_back(
                {.opponent = attempt.ending->puzzle, .score = attempt.ending->score});
        }
    }
    std::vector<ThemeStrength> strengths;
    strengths.reserve(games.size());
    for (const auto& [theme, played] : games) {
        const auto solved =
            std::ranges::count_if(played, [](const rating::Game& game) { return game.score > 0; });
        strengths.push_back({.theme = theme,
                             .attempts = static_cast<int>(played.size()),
                             .solved = static_cast<int>(solved),
                             .performance = performance(user.rating.value, played)});
    }
    std::ranges::stable_sort(strengths, {}, &ThemeStrength::performance);
    return strengths;
}

std::optional<puzzle::Theme> theme_to_drill(const std::vector<ThemeStrength>& strengths) {
    constexpr int enough_attempts = 3;
    const auto found = std::ranges::find_if(strengths, [](const ThemeStrength& strength) {
        return puzzle::is_motif(strength.theme) && strength.attempts >= enough_attempts;
    });
    return found == strengths.end() ? std::nullopt : std::optional(found->theme);
}

void dismiss_notice(const Context& context, std::int64_t user, std::int64_t notice) {
    context.pool.write(
        [&](store::Database& database) { store::delete_notice(database, user, notice); });
}

std::vector<store::User> leaderboard(const Context& context) {
    constexpr std::size_t places = 100;
    auto users = context.pool.read([](store::Database& database) {
        return store::users_by_rating(database, rating::settled_rd);
    });
    for (store::User& user : users) user.rating = rating_now(user, context.clock());
    std::erase_if(users,
                  [](const store::User& user) { return user.rating.rd > rating::settled_rd; });
    users.resize(std::min(users.size(), places));
    return users;
}

} // namespace tactix::train
