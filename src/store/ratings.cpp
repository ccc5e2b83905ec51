#include "store/ratings.hpp"

namespace tactix::store {

RatingPoint rating_in(Database& database, const User& user, Mode mode) {
    if (mode == Mode::blitz) return {.at = user.rated_at, .rating = user.rating};
    Statement row =
        database.query("SELECT rated_at, rating, rd FROM mode_ratings WHERE user = ? AND mode = ?",
                       user.id, word(mode));
    RatingPoint point;
    if (row.next()) Columns(row).into(point.at, point.rating.value, point.rating.rd);
    return point;
}

void set_rating_in(Database& database, User& user, Mode mode, const RatingPoint& point) {
    if (mode == Mode::blitz) {
        user.rating = point.rating;
        user.rated_at = point.at;
        return;
    }
    database.execute("INSERT OR REPLACE INTO mode_ratings VALUES (?, ?, ?, ?, ?)", user.id,
                     word(mode), point.rating.value, point.rating.rd, point.at);
}

} // namespace tactix::store
