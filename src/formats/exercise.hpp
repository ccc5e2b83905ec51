#pragma once

#include "formats/draft.hpp"
#include "pgn/annotated.hpp"

namespace tactix::formats {

// How the comments start that an export writes after the last move.
inline constexpr std::string_view continuation_lead = "Play may go on ";
inline constexpr std::string_view explanation_lead = "Why: ";

// An author's puzzle from a game in which the side to move solves, or one of Tactix's own from its
// export. Throws base::Error with the cause.
Draft read_exercise(const pgn::Annotated& game);

} // namespace tactix::formats
