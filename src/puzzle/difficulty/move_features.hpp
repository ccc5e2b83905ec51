#pragma once

#include "puzzle/difficulty/forest.hpp"
#include "puzzle/line.hpp"

namespace tactix::puzzle {

// What a player sees in a legal move before calculating it. Amounts are in pawns.
struct MoveFacts {
    MoveFacts(const LineStep& step, chess::Move move);

    Ply ply;
    // By static exchange on its square.
    int exchange;
    // Once all captures on the board have been played out.
    int outcome;
    // What it would win next if the opponent passed; a mate counts as Lookahead::mate.
    int threat = 0;
};

// What a player sees in a turn before calculating: every legal move's facts, and their totals.
struct TurnFacts {
    explicit TurnFacts(const LineStep& turn);

    LineStep step;
    // Every legal move, the solution first.
    std::vector<MoveFacts> moves;
    // What the opponent would win if the solver passed.
    int danger = 0;
    int best_outcome;
    int checks = 0;
    int captures = 0;
};

// The inputs of the model of how much a move appeals. They must not tell which is the solution.
void add_move_features(Features& features, std::string_view group, const TurnFacts& facts,
                       const MoveFacts& move);

} // namespace tactix::puzzle
