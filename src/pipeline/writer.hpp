#pragma once

#include "pipeline/analysts.hpp"
#include "pipeline/summary.hpp"

namespace tactix::pipeline {

// Copies the puzzles and review of a game that was mined before to the destination, and counts it.
void copy_mined(store::Database& database, const store::Destination& destination,
                std::string_view player, const Task& task, Summary& summary);

// Commits the games' puzzles together with their "mined" marks, and then counts
// them. A game that was set aside is only counted, so the next run tries it again.
void store_analysed(store::Database& database, const store::Destination& destination,
                    std::string_view player, std::span<const Analysed> games, Summary& summary);

} // namespace tactix::pipeline
