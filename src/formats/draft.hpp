#pragma once

#include "formats/limits.hpp"
#include "puzzle/record.hpp"

// What reading JSON Lines and reading CSV have in common. These throw base::Error with the cause
// alone; the reader adds the line.
namespace tactix::formats {

// A puzzle as a file gives it, in which the rating and the themes may be blank.
struct Draft {
    puzzle::Record record;
    std::optional<double> rating;
    std::optional<double> rd;
    std::optional<puzzle::Goal> goal;
    // Themes that Tactix does not define, and that are too long or too many to keep.
    std::vector<std::string> unknown_themes;

    void add_theme(std::string_view name);
};

// Derives the id, and computes what was blank.
puzzle::Record complete(Draft draft);

chess::Position read_fen(std::string_view fen);
// Fills in `before` and `setup`, which may be the null move, 0000.
void read_start(puzzle::Puzzle& puzzle, std::string_view fen, std::string_view setup);
chess::Move read_move(const chess::Position& position, std::string_view uci);
std::vector<chess::Move> read_moves(chess::Position position,
                                    std::span<const std::string_view> moves);
// The solution with this one line, which must end on a solver move.
puzzle::Turn read_line(const chess::Position& start, std::span<const std::string_view> moves);

double read_number(std::string_view name, std::string_view text, Range range);

[[noreturn]] void refuse_long_solution();
[[noreturn]] void refuse_number(std::string_view name, std::string_view text, Range range);

} // namespace tactix::formats
