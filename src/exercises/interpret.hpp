#pragma once

#include "exercises/assumptions.hpp"
#include "formats/puzzle_reader.hpp"
#include "uci/engine.hpp"

// The one step that makes a puzzle of an exercise, whatever its format: who solves it, with what
// solution, and to what goal. Where `engine` is null, the file's clues alone decide.
namespace tactix::exercises {

struct Reading {
    puzzle::Record record;
    Assumptions assumed;
};

// The draft has an exercise. Throws base::Error with the cause.
Reading interpret(formats::Draft draft, uci::Engine* engine);

// Gives an open entry its record, or the cause of its having none. Only uci::SearchCancelled is let
// through, and the entry then stays open.
Assumptions settle(formats::Entry& entry, uci::Engine* engine);

} // namespace tactix::exercises
