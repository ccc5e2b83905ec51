#pragma once

#include "chess/score.hpp"

#include <span>

namespace tactix::mine {

// One position, scored for the same side by a file and by our engine.
struct TwoScores {
    chess::Score file;
    chess::Score own;
};

// What a game's evaluations must be multiplied by to be on our engine's scale: files come from
// other engines, in other units, and some from the other side's view. Nothing if they are too few
// to tell, or do not rise and fall with ours.
std::optional<double> file_scale(std::span<const TwoScores> scores);

chess::Score rescaled(chess::Score score, double scale);

} // namespace tactix::mine
