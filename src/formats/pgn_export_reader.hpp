#pragma once

#include "formats/draft.hpp"

namespace tactix::formats {

// How the comments start that an export writes after the solution's last move.
inline constexpr std::string_view continuation_lead = "Play may go on ";
inline constexpr std::string_view explanation_lead = "Why: ";

// If the draft's exercise is an export of Tactix's, makes the puzzle of it and returns true. One
// that has lost its Puzzle tags, as in a Lichess study, is known by its comments.
bool read_as_export(Draft& draft, const pgn::Game& header);

} // namespace tactix::formats
