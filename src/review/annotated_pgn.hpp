#pragma once

#include "review/notes.hpp"
#include "words/language.hpp"

namespace tactix::review {

// The game with its summary, scores, clocks and marks, and for each note a comment and the better
// line.
std::string annotated_pgn(const Review& review, const Notes& notes,
                          const words::Language& language = words::english());

} // namespace tactix::review
