#pragma once

#include "puzzle/line.hpp"

namespace tactix::explanation {

// What a line's captures come to, less a piece that the mistake took: "the queen for a rook". Empty
// where that is under two pawns, is not settled yet, or is plain from a single capture.
std::string winnings(const puzzle::Line& line);

struct MaterialGain {
    int pawns = 0;
    // "a rook for a piece"; empty if the captures cancel out.
    std::string text;
};

// What the captures among the plies come to for one side.
MaterialGain material_gain(std::span<const puzzle::Ply> plies, chess::Color side);

std::vector<puzzle::Ply> plies_of(const chess::Position& start, std::span<const chess::Move> moves);

// What a line wins for one side. Its end may fall in the middle of an exchange, so it is counted up
// to the last position in which the opponent has nothing to win back.
MaterialGain settled_gain(std::span<const puzzle::Ply> plies, chess::Color side);

// What the continuation brings in after a solution that gains nothing itself: "win a rook" or
// "promote on c1". Empty if nothing much.
std::string later_winnings(const puzzle::Puzzle& puzzle);

} // namespace tactix::explanation
