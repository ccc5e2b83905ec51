#pragma once

#include "mine/search_context.hpp"

namespace tactix::mine {

// Where a turn's rival wins too, the win can wait, and another move may reach it by another order
// of moves. A search of all the rejected moves together gives such a quiet one too little depth,
// however long it is. So this looks at each of them first, and says whether one then comes close.
bool has_hidden_rival(const SettledQuestion& turn, SearchContext& context);

} // namespace tactix::mine
