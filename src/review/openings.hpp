#pragma once

#include "chess/position.hpp"

namespace tactix::review {

// The family of the last known position that the moves reach from the initial one, in whatever
// order. Empty if they reach none.
std::string_view opening_reached_by(std::span<const chess::Move> moves);

} // namespace tactix::review
