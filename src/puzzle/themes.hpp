#pragma once

#include "puzzle/puzzle.hpp"

namespace tactix::puzzle {

// The motifs of the main line, its length, the phase and the kind of endgame.
ThemeSet find_themes(const Puzzle& puzzle);

} // namespace tactix::puzzle
