#pragma once

#include "mine/settings.hpp"
#include "puzzle/puzzle.hpp"
#include "uci/engine.hpp"
#include "words/message.hpp"

namespace tactix::mine {

// Nodes for each search of a deep check: several times what mining spends.
inline constexpr std::int64_t default_check_nodes = 2'000'000;

struct Recheck {
    enum class Outcome { upheld, repaired, retired };

    Outcome outcome = Outcome::upheld;
    // Why, in a sentence or two for the person who asked, with moves in SAN.
    words::Message reason;
    // The new solution of a repaired puzzle, and its goal.
    puzzle::Turn solution;
    puzzle::Goal goal = puzzle::Goal::win;
};

// Searches every turn of the puzzle again, deeply. An unsound puzzle gets a new solution if a fair
// one exists for its goal. `claim` is a legal line from the start that somebody holds to be the
// right one, or empty; the move with which it leaves the solution is searched by itself.
Recheck recheck(const puzzle::Puzzle& puzzle, std::span<const chess::Move> claim,
                uci::Engine& engine, std::int64_t nodes = default_check_nodes,
                const Settings& mined_with = {});

// The claim up to the solver's move with which it leaves the solution; empty if it never does.
std::span<const chess::Move> departure_of(const puzzle::Puzzle& puzzle,
                                          std::span<const chess::Move> claim);

} // namespace tactix::mine
