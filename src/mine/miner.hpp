#pragma once

#include "judge/scrutiny.hpp"
#include "mine/rejection.hpp"
#include "mine/settings.hpp"
#include "pgn/game.hpp"
#include "puzzle/puzzle.hpp"
#include "uci/engine.hpp"

#include <map>

namespace tactix::mine {

struct CandidateLog;

struct MinedPuzzle {
    // Where the puzzle's setup move stands in the game's moves, from 0; -1 if it has none.
    int ply = 0;
    // Without themes or a rating. Its solution depends on the solver's position alone, so every
    // game that reaches it gives the same one.
    puzzle::Puzzle puzzle;
    // Where mistakes are mined: the move that the game had in the solver's position, unless the
    // solution accepts it.
    std::optional<puzzle::Mistake> mistake;

    bool operator==(const MinedPuzzle&) const = default;
};

struct GameResult {
    // In the order of the game.
    std::vector<MinedPuzzle> puzzles;
    // The candidates that the scan let through. Each is in `puzzles`, or is counted in `rejected`.
    int candidates = 0;
    std::map<Rejection, int> rejected;
    std::int64_t nodes = 0;
    // Where mistakes are mined: the scores and the marks, for both sides.
    judge::Scrutiny scrutiny;

    bool operator==(const GameResult&) const = default;
};

// Finds the puzzles of one game. Saves, and mistakes to avoid, are looked for only on the side of
// `game.seat`, if it is set.
// This is a pure function of the game, the settings and the kind of engine: what the engine
// searched before does not matter. It lets the engine's exceptions through. `logs`, if given,
// receives what was searched and why each candidate was kept or dropped.
GameResult mine_game(const pgn::Game& game, const Settings& settings, uci::Engine& engine,
                     std::vector<CandidateLog>* logs = nullptr);

} // namespace tactix::mine
