#pragma once

#include "base/fields.hpp"
#include "puzzle/puzzle.hpp"

namespace tactix::library {

BOOST_DEFINE_ENUM_CLASS(Stage, basics, lines, defenders, finesse)

struct Example {
    puzzle::Theme theme{};
    Stage stage{};
    puzzle::Puzzle puzzle;
};

// One for each step of the path, in its order. They are built in, so that every site has them.
const std::vector<Example>& examples();

} // namespace tactix::library
