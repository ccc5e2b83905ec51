#pragma once

#include "classes/assignments.hpp"

// Choosing the puzzles of homework. Those that the class or the pupil has been set before are left
// out, unless the assignment asks for repeats.
namespace tactix::classes {

// What a coach may pass on: public puzzles, their own, and those shared with this class. What
// another class has lent them is not theirs to give.
bool may_be_set(Database& database, const Assignment& assignment, PuzzleNumber puzzle);

// The next of a collection, in its own order. Of any other filter a sample, the easiest first.
std::vector<PuzzleNumber> draw_for_class(Database& database, const Assignment& assignment,
                                         std::uint64_t seed);

// Draws and assigns a pupil's part of personal homework, if that is still to do.
void deal_homework(Database& database, const Assignment& assignment, UserId pupil,
                   const Context& context);

} // namespace tactix::classes
