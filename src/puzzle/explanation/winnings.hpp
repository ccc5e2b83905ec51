#pragma once

#include "puzzle/line.hpp"

namespace tactix::puzzle {

// What a line's captures come to, less a piece that the mistake took: "the queen for a rook". Empty
// where that is under two pawns, is not settled yet, or is plain from a single capture.
std::string winnings(const Line& line);

struct Haul {
    int pawns = 0;
    // "a rook for a piece"; empty if the captures cancel out.
    std::string text;
};

// What the captures among the plies come to for one side.
Haul haul_of(std::span<const Ply> plies, chess::Color side);

} // namespace tactix::puzzle
