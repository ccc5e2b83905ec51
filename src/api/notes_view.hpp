#pragma once

#include "api/input.hpp"
#include "puzzle/notes.hpp"

namespace tactix::api {

// The title and what stands before the first move; with `whole`, the comments and side lines too.
Json notes_json(const puzzle::Puzzle& puzzle, const puzzle::Notes& notes, bool whole);

} // namespace tactix::api
