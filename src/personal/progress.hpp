#pragma once

#include "drills/course.hpp"
#include "review/insights.hpp"
#include "review/trends.hpp"

// What a user has trained, and what that has changed in their games.
namespace tactix::personal {

struct ProgressRequest {
    int utc_offset = 0; // in minutes: where the user's days begin
};
BOOST_DESCRIBE_STRUCT(ProgressRequest, (), (utc_offset))

// A day or a week.
struct Period {
    std::int64_t start = 0;
    int attempts = 0;
    int solved = 0;
    int drills = 0;
};
BOOST_DESCRIBE_STRUCT(Period, (), (start, attempts, solved, drills))

struct RateView {
    int games = 0;
    int times = 0;
    double rate = 0;
};
BOOST_DESCRIBE_STRUCT(RateView, (), (games, times, rate))

struct WeaknessView {
    std::string key;
    words::Message title;
    std::optional<puzzle::Theme> theme; // None: won positions, and the rates are of those.
    std::optional<std::int64_t> began_at;
    RateView before;
    std::optional<RateView> since;
    review::Change change{};
};
BOOST_DESCRIBE_STRUCT(WeaknessView, (), (key, title, theme, began_at, before, since, change))

struct ProgressView {
    std::vector<Period> weeks; // from Monday; the oldest first, and this one last
    std::vector<Period> days;  // of those weeks, up to today
    int days_in_a_row = 0;
    drills::Mastered mistakes;
    drills::Mastered endings;
    int games = 0; // that have a date
    int least_games = review::least_games;
    std::vector<WeaknessView> weaknesses;
};
BOOST_DESCRIBE_STRUCT(ProgressView, (),
                      (weeks, days, days_in_a_row, mistakes, endings, games, least_games,
                       weaknesses))

ProgressView view_progress(const Context& context, UserId user, const ProgressRequest& request);

} // namespace tactix::personal
