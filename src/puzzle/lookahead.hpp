#pragma once

#include "chess/position.hpp"

namespace tactix::puzzle {

// A small search that counts material and sees mates: about what a player takes in at a glance, or
// after a moment's thought. Values are in pawns, for the side to move.
class Lookahead {
public:
    static constexpr int mate = 60;

    // Once it has visited so many positions, it judges the rest by their material alone.
    explicit Lookahead(int nodes) : nodes_left_(nodes) {}

    // Every move for `depth` plies, then captures until all is quiet. A value outside the window
    // is only a bound.
    int value(const chess::Position& position, int depth, int alpha = -mate, int beta = mate);
    // Whether it has had to do so, which makes its values guesses.
    [[nodiscard]] bool is_spent() const { return nodes_left_ == 0; }

private:
    int nodes_left_;
};

// The best capture or check, and the material lead that it gives; -mate if there is none. A move
// that leads too far to be seen to its end is left out.
std::pair<chess::Move, int> best_forcing_move(const chess::Position& position);

} // namespace tactix::puzzle
