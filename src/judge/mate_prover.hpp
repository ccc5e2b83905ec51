#pragma once

#include "chess/position.hpp"

// Short mates by exhaustive search: exact, where an engine prunes, and cheaper than asking one.
namespace tactix::judge {

// Each further move costs about a hundred times more.
inline constexpr int longest_proven_mate = 3;

struct ProvenMate {
    int moves = 0;
    // Every move that mates in so many.
    std::vector<chess::Move> first_moves;
};

std::optional<ProvenMate> shortest_mate(const chess::Position& position, int most_moves);

// Whether the move forces mate in at most so many moves, itself included.
bool mates_within(const chess::Position& position, chess::Move move, int moves);

// Whether the side to move forces mate in at most so many moves.
bool forces_mate(const chess::Position& position, int moves);

} // namespace tactix::judge
