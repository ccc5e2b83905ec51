#pragma once

#include "puzzle/puzzle.hpp"

namespace tactix::puzzle {

class Line;

// Opening, middlegame or endgame.
Theme phase_theme(const chess::Position& position);

// The motifs of the main line, its length, the phase and the kind of endgame.
ThemeSet find_themes(const Line& line);
// Those, and the size of the advantage where the puzzle has a score.
ThemeSet find_themes(const Puzzle& puzzle);

} // namespace tactix::puzzle
