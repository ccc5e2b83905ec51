#pragma once

#include "review/review.hpp"

namespace tactix::review {

// The game with its scores, clocks and marks, and for each of the player's lessons a comment and
// the better line.
std::string annotated_pgn(const Review& review, std::span<const Lesson> lessons);

} // namespace tactix::review
