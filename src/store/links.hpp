#pragma once

#include "puzzle/puzzle.hpp"
#include "store/filter.hpp"
#include "store/ledger.hpp"

#include <vector>

// Links say which games a puzzle came from and which collections it is in.
namespace tactix::store {

// A place in a game where a puzzle arose.
struct Source {
    pgn::Game game;
    // game.moves[ply] is the setup move, and the next is what the solver played. -1 if the puzzle
    // is the game's first position.
    int ply = 0;
    std::optional<Mark> mark;
    std::optional<MiningConfigId> config;
    std::optional<CollectionId> collection;
    // What the solver played, if it was found to be a mistake.
    std::optional<puzzle::Mistake> mistake;
    // Read only: it is in a collection of the viewer's.
    bool viewers_own = false;
};

// Stores the game too. Linking twice changes nothing.
void link_source(Database& database, PuzzleNumber puzzle, const Source& source);

// Puts a puzzle that has no source game in a collection, or with none in the library.
void place_puzzle(Database& database, PuzzleNumber puzzle, std::optional<CollectionId> collection);

// Gives the destination the puzzles of a game that was mined for another one.
// Returns how many it lacked.
int copy_links(Database& database, const Digest& game, const Destination& destination);

// At most `most` of the sources that the viewer may see: the preferred first, then their own,
// then the smallest (fen, setup). The order does not depend on the order of mining.
// Another member's game shows on a puzzle of the site's only if its collection is the preferred.
std::vector<Source> sources_of(Database& database, PuzzleNumber puzzle, const Viewer& viewer,
                               int most, const Preference& preferred = {});

// What was played in the puzzle's position in any game, where that was a mistake.
std::vector<puzzle::Mistake> mistakes_in(Database& database, PuzzleNumber puzzle);
// Notes anew which of those have a concrete reason. Call it when the puzzle has got its reasons.
void weigh_mistakes(Database& database, PuzzleNumber number);

} // namespace tactix::store
