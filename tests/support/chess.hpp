#pragma once

#include "chess/position.hpp"

#include <random>

namespace tactix::test {

// These throw on a bad FEN or an illegal move.
chess::Position position_of(std::string_view fen);
// From SAN or UCI, with spaces between.
std::vector<chess::Move> line_of(chess::Position position, std::string_view moves);
chess::Move move_of(const chess::Position& position, std::string_view move);

// Random legal moves from the initial position, fewer if the game ends.
std::vector<chess::Move> random_game(std::mt19937& random, int plies);

} // namespace tactix::test
