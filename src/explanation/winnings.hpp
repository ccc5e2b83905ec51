#pragma once

#include "chess/position.hpp"
#include "words/message.hpp"

namespace tactix::explanation {

// What a side has gained from one position to another, in players' words: "the exchange".
words::Message winnings(const chess::Position& start, const chess::Position& end,
                        chess::Color side);

} // namespace tactix::explanation
