#pragma once

#include "mine/searcher.hpp"
#include "puzzle/puzzle.hpp"

// Forced mates, played out against the longest defence. Short ones are proved; a longer one is
// found only with a searcher, which may be null.
namespace tactix::exercises {

// The size of a search that only has to tell how a position stands.
inline constexpr std::int64_t glance_nodes = 60'000;
// A book's combination can be deep, so a position that seems level is searched again at this size.
inline constexpr std::int64_t second_look_nodes = 250'000;

// A mate in at most so many moves. The first search has `nodes`.
std::optional<puzzle::Turn> find_mate(const chess::Position& position, int most_moves,
                                      mine::Searcher* searcher, std::int64_t nodes = glance_nodes);

// Lengthens a solution that stops short of the mate which it forces, if that has at most so many
// moves in all. Says whether it did.
bool play_out_mate(puzzle::Puzzle& puzzle, int most_moves, mine::Searcher* searcher);

} // namespace tactix::exercises
