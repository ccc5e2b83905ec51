#pragma once

#include "puzzle/puzzle.hpp"

#include <random>

namespace tactix::test {

// From a FEN and a line in SAN that starts with the opponent's mistake.
puzzle::Puzzle puzzle_from_line(std::string_view fen, std::string_view moves,
                                std::string_view continuation = "");

// The same puzzle with the colours exchanged and the board turned over.
puzzle::Puzzle colours_swapped(const puzzle::Puzzle& original);

// Stretches of random games, rich in checks and captures: legal, though no sound puzzles.
std::vector<puzzle::Puzzle> random_lines(unsigned seed, std::size_t how_many);

} // namespace tactix::test
