#pragma once

#include "compose/problem.hpp"

namespace tactix::compose {

// "101 attacks (White 54, Black 47); no board has more than 104"
std::string caption(const Result& result);

// The board in letters, its FEN and its caption.
std::string draw_text(const Board& board, const Result& result);

// The board, with an arrow for each attack.
std::string draw_svg(const Board& board, const Result& result);

} // namespace tactix::compose
