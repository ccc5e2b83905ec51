#pragma once

#include "chess/position.hpp"
#include "words/message.hpp"

namespace tactix::review {

// The family of the last known position that the moves reach from the initial one, in whatever
// order. Empty if they reach none.
std::string_view opening_reached_by(std::span<const chess::Move> moves);

// For what opening_of gave: a known family is translated, and any other name is the game's own.
words::Message opening_title(std::string_view stored);

} // namespace tactix::review
