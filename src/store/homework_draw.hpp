#pragma once

#include "store/assignments.hpp"
#include "store/users.hpp"

// Choosing the puzzles of homework, by their numbers. Those that the class or the pupil has been
// set before are left out, unless the assignment asks for repeats.
namespace tactix::store {

// What a coach may pass on: public puzzles, their own, and those shared with this class. What
// another class has lent them is not theirs to give.
bool may_be_set(Database& database, const Assignment& assignment, std::int64_t puzzle);

// The next of a collection, in its own order. Of any other filter a sample, the easiest first.
std::vector<std::int64_t> draw_for_class(Database& database, const Assignment& assignment,
                                         std::uint64_t seed);

// The nearest to the pupil's rating, of those that they have not met. The easiest first.
std::vector<std::int64_t> draw_at_level(Database& database, const Assignment& assignment,
                                        const User& pupil, int count);

// Where the pupil went wrong in their own games: in the latest games, the costliest first.
std::vector<std::int64_t> draw_from_mistakes(Database& database, const Assignment& assignment,
                                             std::int64_t pupil);

} // namespace tactix::store
