#pragma once

#include "puzzle/record.hpp"

namespace tactix::formats {

// A game that starts at the solver's position, with alternatives as variations. The setup move and
// the continuation are comments, so that its moves are the solution and nothing else. An
// author's comments, other defences and wrong tries stand where they were written. A last comment
// says why the solution works.
std::string to_explained_pgn(const puzzle::Record& record);

} // namespace tactix::formats
