#pragma once

#include "accounts/settings.hpp"
#include "solving/attempt.hpp"

namespace tactix::solving {

// The moves of a puzzle's game that led to it, for a user who solves from an earlier position.
struct LeadIn {
    std::string fen;
    Moves moves;
};
BOOST_DESCRIBE_STRUCT(LeadIn, (), (fen, moves))

// Nothing unless the settings ask for one, and the user may see a game of the puzzle.
std::optional<LeadIn> lead_in_for(Database& database, const Asked& attempt,
                                  const accounts::Settings& settings);

} // namespace tactix::solving
