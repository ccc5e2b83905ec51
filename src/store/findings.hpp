#pragma once

#include "judge/scrutiny.hpp"
#include "store/games.hpp"

// What mining a game has left in the file, so that it can be given to somebody else unsearched.
namespace tactix::store {

struct StoredFinding {
    PuzzleNumber puzzle{};
    int ply = 0; // As a Source has it.
    std::optional<puzzle::Mistake> mistake;
};

// In the game's order.
std::vector<StoredFinding> findings_in(Database& database, const Digest& game,
                                       MiningConfigId config);

// From any review of the game that is up to date, as it covers both sides. Empty if there is none.
judge::Scrutiny stored_scrutiny(Database& database, const Digest& game);

} // namespace tactix::store
