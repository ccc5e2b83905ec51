#pragma once

#include "mine/recheck.hpp"

// What an engine may do for an author's puzzle: advise, and never change it.
namespace tactix::mine {

// Nodes for each search. An author waits for these.
inline constexpr std::int64_t author_check_nodes = 500'000;

// What is wrong with the solution, which calls the puzzle by `name`: "NAME has a second solution,
// 1.Qe7. ...".
std::optional<words::Message> check_solution(const puzzle::Puzzle& puzzle,
                                             const words::Message& name, uci::Engine& engine,
                                             std::int64_t nodes = author_check_nodes);

// Makes an exercise of a position and the moves to avoid there, of which the first is its mistake.
// Some other move must be legal.
void improve_on(puzzle::Puzzle& exercise, std::span<const chess::Move> avoided,
                uci::Engine& engine);

// As recheck, but an author's puzzle is always upheld, with any flaw told in the reason.
Recheck recheck_or_advise(const puzzle::Puzzle& puzzle, std::span<const chess::Move> claim,
                          uci::Engine& engine, std::int64_t nodes, const Settings& mined_with);

} // namespace tactix::mine
