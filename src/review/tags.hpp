#pragma once

#include "pgn/game.hpp"
#include "review/facts.hpp"

// What a game's tags say, in the forms that Facts keeps.
namespace tactix::review {

std::string played_at(const pgn::Game& game);
std::optional<Outcome> outcome_for(chess::Color side, const pgn::Game& game);
// Its family, "Sicilian Defense", by the tags or else the moves; failing both, each side's first
// move.
std::string opening_of(const pgn::Game& game);
std::optional<Speed> speed_of(const pgn::Game& game);

} // namespace tactix::review
