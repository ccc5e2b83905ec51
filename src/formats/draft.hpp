#pragma once

#include "formats/exercise.hpp"
#include "formats/limits.hpp"
#include "puzzle/record.hpp"

// What the readers of puzzles have in common. These throw base::Error with the cause alone;
// the reader adds the line.
namespace tactix::formats {

// A puzzle as a file gives it, in which the rating and the themes may be blank.
struct Draft {
    puzzle::Record record;
    std::optional<double> rating;
    std::optional<double> rd;
    std::optional<puzzle::Goal> goal;
    // The id that the file gives it.
    std::string stated_id;
    // Themes that Tactix does not define, and that are too long or too many to keep.
    std::vector<std::string> unknown_themes;
    // There while its solver or its goal is still to be decided.
    std::optional<Exercise> exercise;

    void add_theme(std::string_view name);
};

// Derives the id, and computes what was blank. A puzzle with notes is an author's, unless it states
// its position's id.
puzzle::Record complete(Draft draft);

// Whether the continuation of any accepted move mates the solver.
bool solver_is_mated(const puzzle::Puzzle& puzzle);

chess::Position read_fen(std::string_view fen);
// Fills in `before` and `setup`, which may be the null move, 0000.
void read_start(puzzle::Puzzle& puzzle, std::string_view fen, std::string_view setup);
// The same for a position that came with no move before it. Only a right to take en passant tells
// what that move was.
void set_start(puzzle::Puzzle& puzzle, const chess::Position& start);
// If the turn's main move mates, so do these.
void accept_every_mate(const chess::Position& position, puzzle::Turn& turn);
chess::Move read_move(const chess::Position& position, std::string_view uci);
std::vector<chess::Move> read_moves(chess::Position position,
                                    std::span<const std::string_view> moves);
// The solution with this one line, which must end on a solver move.
puzzle::Turn read_line(const chess::Position& start, std::span<const std::string_view> moves);

double read_number(std::string_view name, std::string_view text, Range range);
// Nothing for a blank, or for what spreadsheets and programs write in place of one, such as #N/A.
std::optional<double> read_number_or_blank(std::string_view name, std::string_view text,
                                           Range range);

[[noreturn]] void refuse_long_solution();
[[noreturn]] void refuse_number(std::string_view name, std::string_view text, Range range);

} // namespace tactix::formats
