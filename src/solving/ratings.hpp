#pragma once

#include "rating/glicko.hpp"
#include "solving/attempt.hpp"

#include <map>

// A user has a rating in each mode that rates.
namespace tactix::solving {

struct RatingPoint {
    std::int64_t at = 0;
    double rating = rating::initial_rating;
    double rd = rating::max_rd;

    // With the RD that absence has added.
    [[nodiscard]] rating::Rating as_of(std::int64_t now) const;
};
BOOST_DESCRIBE_STRUCT(RatingPoint, (), (at, rating, rd))

// The first rating, for somebody who has not been rated in the mode.
RatingPoint rating_in(Database& database, UserId user, Mode mode);

// Gives an attempt that has just ended its user's ratings. If it is rated and `counts`, it changes
// the user's rating, and perhaps the puzzle's.
void rate(Database& database, Attempt& attempt, bool counts);

// Takes back what the attempt did to both ratings. Returns the points that the user gets back, as
// their rating is shown.
long refund(Database& database, const Attempt& attempt, std::int64_t now);

struct CurrentRating {
    double rating = 0;
    double rd = 0;
    bool settled = false; // it says enough to be ranked
};
BOOST_DESCRIBE_STRUCT(CurrentRating, (), (rating, rd, settled))

// The main one, and each other under the name of its mode.
struct CurrentRatings : CurrentRating {
    base::Inlined<std::map<std::string_view, CurrentRating>> others;
};
BOOST_DESCRIBE_STRUCT(CurrentRatings, (CurrentRating), (others))

CurrentRatings ratings_of(Database& database, UserId user, std::int64_t now);

// The rating after each rated attempt and each refund, oldest first. It is thinned evenly to about
// 500 points, of which the first and the last always stay.
std::vector<RatingPoint> rating_chart(Database& database, UserId user, Mode mode);

} // namespace tactix::solving
