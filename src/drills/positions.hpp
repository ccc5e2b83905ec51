#pragma once

#include "drills/kinds.hpp"

// The positions of the course: those of endgames.txt, mirrored and with the colours changed.
namespace tactix::drills {

std::size_t count_positions(const Kind& ending);

// With the player to move. Any count_positions numbers in a row give all of them, and neighbours
// differ by more than a mirror.
chess::Position position_of(const Kind& ending, std::size_t number);

// Whether it has so few men that the server plays it perfectly, with no engine.
bool needs_no_engine(const Kind& ending);

} // namespace tactix::drills
