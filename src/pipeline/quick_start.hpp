#pragma once

#include "pipeline/game_source.hpp"

namespace tactix::pipeline {

// Brings the player's two shortest losses among the source's first games to the front. Nothing is
// stored until a game is done, and those are done soonest and nearly always hold a mistake, so a
// newcomer has an exercise to solve while the rest are mined.
GameSource shortest_losses_first(GameSource source, std::string_view player);

} // namespace tactix::pipeline
