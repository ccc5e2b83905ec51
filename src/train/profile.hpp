#pragma once

#include "store/attempts.hpp"
#include "store/users.hpp"
#include "train/context.hpp"

// What users' attempts say about them.
namespace tactix::train {

// With the RD that absence has added.
rating::Rating rating_now(const store::User& user, std::int64_t now);

rating::Rating rating_now(const Context& context, const store::User& user, store::Mode mode);

// Thinned evenly to about 500 points; the first and the last always stay.
std::vector<store::RatingPoint> rating_chart(const Context& context, std::int64_t user,
                                             store::Mode mode);

struct ThemeStrength {
    puzzle::Theme theme{};
    int attempts = 0;
    int solved = 0;
    double performance = 0;
};

// From the user's recent rated Blitz attempts, the weakest first.
std::vector<ThemeStrength> theme_strengths(const Context& context, const store::User& user);

// The weakest motif among those met often enough to tell.
std::optional<puzzle::Theme> theme_to_drill(const std::vector<ThemeStrength>& strengths);

void dismiss_notice(const Context& context, std::int64_t user, std::int64_t notice);

// The best registered users whose ratings are settled, with their RD as it is now.
std::vector<store::User> leaderboard(const Context& context);

} // namespace tactix::train
