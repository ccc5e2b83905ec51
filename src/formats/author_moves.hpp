#pragma once

#include "formats/draft.hpp"

// An author's moves, variations and comments as a solution with notes, and the way back.
namespace tactix::formats {

// Without commands for arrows and diagrams, such as [%cal Ge2e4] and [#].
std::string comment_text(std::string_view comment);
// The same of all that a move has, as one text.
std::string comments_on(const pgn::MoveNode& node);

// The places in `nodes` of the line that goes on from one of them.
std::vector<std::size_t> line_after(std::span<const pgn::MoveNode> nodes, std::size_t place = 0);
std::vector<chess::Move> main_moves(const Exercise& exercise);

// Starts the puzzle after so many moves of the main line, the last of which is then its setup move.
void start_after(Draft& draft, std::size_t plies);

// How a variation at the solver's turn is read if it has no sign.
enum class Unmarked { wrong, accepted };

// Makes the solution and its notes of the moves. Throws base::Error with the cause.
void take_solution(Draft& draft, Unmarked unmarked = Unmarked::wrong);

// A puzzle as the exercise that its author gave. With `from_setup`, its setup move is the first
// move of that.
Draft as_exercise(puzzle::Record record, bool from_setup = false);

} // namespace tactix::formats
