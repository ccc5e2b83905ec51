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

std::vector<Ply> plies_of(const chess::Position& start, std::span<const chess::Move> moves);
// The main line and what the engine expects after it.
std::vector<chess::Move> whole_line(const Turn& turn);

// What a line wins for one side. Its end may fall in the middle of an exchange, so it is counted up
// to the last position in which the opponent has nothing to win back.
Haul settled_haul(std::span<const Ply> plies, chess::Color side);

// What the continuation brings in after a solution that gains nothing itself: "win a rook" or
// "promote on c1". Empty if nothing much.
std::string later_winnings(const Puzzle& puzzle);

} // namespace tactix::puzzle
