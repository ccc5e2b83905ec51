#pragma once

#include "solving/attempt_view.hpp"

// An attempt's state machine, written out as a table, so that a page can follow it with no rules.
namespace tactix::offline {

struct CorrectMove {
    chess::Move move;
    std::optional<chess::Move> reply;
    std::optional<solving::DefenceView> defence;
    std::optional<std::size_t> next; // the index of the turn that follows, unless it solves
};
BOOST_DESCRIBE_STRUCT(CorrectMove, (), (move, reply, defence, next))

struct PackedTurn {
    std::vector<CorrectMove> correct;
    std::optional<solving::Moves> good;
};
BOOST_DESCRIBE_STRUCT(PackedTurn, (), (correct, good))

// The first is the start. Nothing if alternatives and defences multiply beyond reason.
std::optional<std::vector<PackedTurn>> turns_of(const puzzle::Puzzle& puzzle,
                                                const solving::Course& course);

// Those that the puzzle's stored scores show to be good, where the solver is now.
solving::Moves known_good_moves(const solving::Progress& progress);

} // namespace tactix::offline
