#pragma once

#include "explanation/remark.hpp"

// Remarks on moves whose lines win nothing that can be counted. Their arrows are for the board on
// which the move has been played.
namespace tactix::explanation {

// What a line's first move is for, or what it does better than a bad one, whose punishment is
// given. Nothing if no more can be said than its score does.
MaybeRemark purpose_of(const puzzle::Line& line, const puzzle::Line* punishment);

// What the line's second move does, for a first one that has no plain purpose.
MaybeRemark later_purpose_of(const puzzle::Line& line);

// What a winning line does, where it wins no material yet.
MaybeRemark way_to_win(const puzzle::Line& line);

// Of the accepted moves that score as well as the first, puts first the one that a person would
// play.
void prefer_natural_move(const chess::Position& position, puzzle::Turn& turn);

// What is wrong with the move before the line, the argument "bad", if the board plainly shows it.
MaybeRemark drawback_in(const puzzle::Line& answer, bool is_lost);

} // namespace tactix::explanation
