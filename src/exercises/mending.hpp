#pragma once

#include "exercises/interpret.hpp"
#include "words/message.hpp"

// Stored puzzles that are not what their authors meant. Both readings throw base::Error with the
// cause.
namespace tactix::exercises {

// Whether an import may have given the puzzle the wrong solver or goal.
bool may_be_misread(const puzzle::Puzzle& puzzle);

// The puzzle as an import would read its moves, if that gives another solver or goal.
std::optional<Reading> read_again(const puzzle::Record& record, uci::Engine* engine);

// Nothing if the other side can be made its solver.
std::optional<words::Message> why_not_turned(const puzzle::Puzzle& puzzle);

// The author's puzzle for the other side. Its setup move becomes the first of the solution, or if
// it has none, the reverse.
Reading turned_round(const puzzle::Record& record, uci::Engine* engine);

} // namespace tactix::exercises
