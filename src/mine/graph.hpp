#pragma once

#include "judge/scrutiny.hpp"

namespace tactix::mine {

// What is known of one position of a game.
struct GraphPoint {
    chess::Score score; // for the side to move
    bool is_exact = false;
    bool best_was_played = false;
};

// Scores that agree with the marks: they fall by a marked move's comparison, and do not swing from
// ply to ply elsewhere, as those of short searches do.
std::vector<chess::Score> graph_of(std::vector<GraphPoint> points,
                                   const judge::Comparisons& comparisons);

} // namespace tactix::mine
