#pragma once

#include "mine/search_context.hpp"

namespace tactix::mine {

// A search of all the rejected moves together gives most of them little depth, however long it is,
// and so overlooks a second solution. This says whether one comes close to the turn's best move
// when it gets attention of its own. That goes to a move which an earlier sample liked or which
// leads into the solution, and briefly to every move where the rival may do too.
bool has_hidden_rival(const SettledQuestion& turn, SearchContext& context);

} // namespace tactix::mine
