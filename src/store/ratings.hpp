#pragma once

#include "store/attempts.hpp"
#include "store/users.hpp"

// A user has a rating in each mode that rates.
namespace tactix::store {

// The first rating, for somebody who has not played the mode.
RatingPoint rating_in(Database& database, const User& user, Mode mode);

// Blitz's rating is part of the user, whom the caller then saves.
void set_rating_in(Database& database, User& user, Mode mode, const RatingPoint& point);

} // namespace tactix::store
