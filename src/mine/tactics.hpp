#pragma once

#include "mine/scan.hpp"
#include "puzzle/puzzle.hpp"

namespace tactix::mine {

// The mate, win or saving puzzle that starts with this turn of the lead.
tl::expected<puzzle::Puzzle, Rejection> mine_lead(const Lead& lead, const Question& first_turn,
                                                  Inquest& inquest);

} // namespace tactix::mine
