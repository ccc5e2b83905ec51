#pragma once

#include "mine/miner.hpp"
#include "store/links.hpp"

// What a game's tags say about its players.
namespace tactix::pipeline {

// The form in which names are compared: ASCII letters in lower case.
std::string folded_name(std::string_view name);

std::optional<chess::Color> side_of(std::string_view player, const pgn::Game& game);

// Whether both players are rated that high. An unrated player counts as 0.
bool reaches_elo(const pgn::Game& game, int least);

// What the puzzle was to the player of that side.
store::Mark mark_for(chess::Color side, const pgn::Game& game, const mine::Finding& finding);

} // namespace tactix::pipeline
