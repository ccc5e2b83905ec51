#pragma once

#include "judge/flaw.hpp"
#include "mine/searcher.hpp"
#include "mine/settings.hpp"
#include "puzzle/puzzle.hpp"
#include "words/message.hpp"

namespace tactix::mine {

struct Flaw {
    using Kind = judge::FlawKind;

    Kind kind;
    // A sentence with the moves in SAN and their scores.
    words::Message description;
    // For a good move that is rejected: the line from the start that ends on it.
    std::vector<chess::Move> line;
};

// "+1.25" with the reader's decimal sign, or "#3".
words::Message score_in_words(chess::Score score);

// Searches every turn of the tree from a cleared hash table, once over the accepted moves and once
// over the rest, and returns the first flaw: something that would be unfair to a solver.
std::optional<Flaw> find_flaw(const puzzle::Puzzle& puzzle, Searcher& searcher, std::int64_t nodes,
                              const Settings& mined_with = {});

// The same test of one rejected move, which then has all the nodes to itself. `line` leads through
// the tree and ends on that move.
std::optional<Flaw> find_flaw_in_rejecting(const puzzle::Puzzle& puzzle,
                                           std::span<const chess::Move> line, Searcher& searcher,
                                           std::int64_t nodes);

} // namespace tactix::mine
