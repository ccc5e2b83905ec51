#pragma once

#include "mine/rejection.hpp"
#include "mine/settings.hpp"
#include "pgn/game.hpp"
#include "puzzle/puzzle.hpp"
#include "uci/engine.hpp"

#include <map>

namespace tactix::mine {

struct Dossier;

struct Finding {
    // Where the puzzle's setup move stands in the game's moves, from 0; -1 if it has none.
    int ply = 0;
    // Without themes or a rating. Its solution depends on the solver's position alone, so every
    // game that reaches it gives the same one.
    puzzle::Puzzle puzzle;
    // Where mistakes are mined: what was played in the solver's seat, if it is not accepted.
    std::optional<puzzle::Mistake> mistake;

    bool operator==(const Finding&) const = default;
};

struct GameResult {
    // In the order of the game.
    std::vector<Finding> findings;
    // Each candidate is a finding or is counted in `rejected`.
    int candidates = 0;
    std::map<Rejection, int> rejected;
    std::int64_t nodes = 0;
    // Where mistakes are mined: a rough score for each position of the game, the first
    // too, for the side to move.
    std::vector<chess::Score> scores;

    bool operator==(const GameResult&) const = default;
};

// Saves, and mistakes to avoid, are looked for in the game's seat, or on both sides if it has none.
// A pure function of the game, the settings and the kind of engine: what the engine searched
// before does not matter. Lets the engine's exceptions through. The dossiers say how it went.
GameResult mine_game(const pgn::Game& game, const Settings& settings, uci::Engine& engine,
                     std::vector<Dossier>* dossiers = nullptr);

} // namespace tactix::mine
