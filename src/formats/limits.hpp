#pragma once

#include <cstddef>

namespace tactix::formats {

// A line or row past one of these is skipped.
inline constexpr std::size_t max_line_bytes = std::size_t{16} * 1024 * 1024;
inline constexpr std::size_t max_row_bytes = std::size_t{16} * 1024;
inline constexpr int max_json_depth = 256;
// Each costs the parser up to 100 bytes, however short it is written.
inline constexpr int max_json_values = 1'000'000;

// Of a puzzle's themes that Tactix does not define. Those past these are dropped, and named.
inline constexpr std::size_t max_other_themes = 32;
inline constexpr std::size_t max_theme_bytes = 100;

struct Range {
    double least;
    double most;

    [[nodiscard]] constexpr bool holds(double value) const {
        return value >= least && value <= most;
    }
};

inline constexpr Range rating_range{100, 5000};
inline constexpr Range rd_range{1, 999};
// Meant to be from -100 to 100, but published files stray past that.
inline constexpr Range popularity_range{-1000, 1000};
inline constexpr Range count_range{0, 2'000'000'000};

// A file with no header and no puzzle in so many lines of text is of another kind.
inline constexpr int max_leading_lines = 50;

// PGN that starts with so many whole games is taken to hold no exercises.
inline constexpr std::size_t max_leading_games = 1000;

// All the moves of a solution: accepted, rejected, replies and continuations.
inline constexpr std::size_t max_solution_moves = 2000;

// The moves of an author's notes, each line counted from the puzzle's start.
inline constexpr std::size_t max_note_moves = 5000;

inline constexpr std::size_t max_anki_cards = 10'000;
inline constexpr std::size_t max_worksheet_puzzles = 1200;
inline constexpr std::size_t max_title_length = 200;

} // namespace tactix::formats
