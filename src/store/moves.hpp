#pragma once

#include "base/text.hpp"
#include "chess/move.hpp"

namespace tactix::store {

// A column of moves, as chess::to_uci wrote them.
inline std::vector<chess::Move> stored_moves(std::string_view text) {
    std::vector<chess::Move> moves;
    while (!text.empty()) moves.push_back(chess::Move::from_uci(base::take_word(text)).value());
    return moves;
}

} // namespace tactix::store
