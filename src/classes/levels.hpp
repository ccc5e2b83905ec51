#pragma once

#include "classes/members.hpp"
#include "puzzle/theme.hpp"
#include "rating/level.hpp"

// A pupil's level, by the homework and lessons of one class. It has nothing to do with the ratings
// of Blitz and Standard, and is worked out from the log, so that an appeal changes it too.
namespace tactix::classes {

// A first try at a puzzle that has a rating.
struct Evidence {
    std::int64_t at = 0;
    double rating = 0;
    double rd = 0;
    bool solved = false;
    std::uint64_t themes = 0;
    std::uint64_t more_themes = 0;
};
BOOST_DESCRIBE_STRUCT(Evidence, (), (at, rating, rd, solved, themes, more_themes))

class LevelHistory {
public:
    LevelHistory(Database& database, const Seat& pupil, std::int64_t until);

    // Times must not go back from one call to the next.
    const rating::Level& at(std::int64_t time);

    // The oldest first.
    [[nodiscard]] const std::vector<Evidence>& evidence() const { return evidence_; }
    // How much of it the last `at` went by.
    [[nodiscard]] std::size_t used() const { return used_; }

private:
    std::vector<Evidence> evidence_;
    rating::Level level_;
    std::size_t used_ = 0;
};

rating::Level level_of(Database& database, const Seat& pupil, std::int64_t now);

// For a pupil whose Blitz rating says little as yet: their level in their first class.
std::optional<double> level_to_train_at(const Context& context, UserId user);

} // namespace tactix::classes
