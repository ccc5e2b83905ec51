#pragma once

#include "mine/search_context.hpp"

// The opponent's replies that a solution may try. In each function, `line` is the engine's line for
// the solver's move in the position `turn`, and the opponent has a legal reply to that move.
namespace tactix::mine {

chess::Move strongest_reply(SearchContext& context, const chess::Position& turn,
                            const uci::Line& line);

// The replies that seem nearly as strong as the best, leave the solver something to find, and do
// not just give a piece away. Captures come first.
std::vector<chess::Move> sharp_replies(SearchContext& context, const chess::Position& turn,
                                       const uci::Line& line);

// For a line that mates: the replies that put the mate off longest.
std::vector<chess::Move> longest_replies(SearchContext& context, const chess::Position& turn,
                                         const uci::Line& line);

} // namespace tactix::mine
