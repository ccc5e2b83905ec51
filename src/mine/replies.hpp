#pragma once

#include "mine/inquest.hpp"

// The opponent's replies that a solution may try. `line` is the solver's in the position `turn`,
// and the opponent has a legal reply to its move.
namespace tactix::mine {

chess::Move strongest_reply(Inquest& inquest, const chess::Position& turn, const uci::Line& line);

// Those that seem nearly as strong, keep the play sharp and do not pad it. Captures come first.
std::vector<chess::Move> sharp_replies(Inquest& inquest, const chess::Position& turn,
                                       const uci::Line& line);

// Where the line mates: those after which that takes longest.
std::vector<chess::Move> longest_replies(Inquest& inquest, const chess::Position& turn,
                                         const uci::Line& line);

} // namespace tactix::mine
