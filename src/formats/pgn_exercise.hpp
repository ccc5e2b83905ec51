#pragma once

#include "formats/draft.hpp"

namespace tactix::formats {

// An author's exercise with all the clues that its tags, signs and comments give, or a puzzle of
// Tactix's own from its export. Throws base::Error with the cause.
Draft read_exercise(pgn::Annotated game);

} // namespace tactix::formats
