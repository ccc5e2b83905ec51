#pragma once

#include "puzzle/record.hpp"
#include "words/language.hpp"

// The words and signs that PGN, worksheets and the terminal share.
namespace tactix::formats {

// The square in a column and row of a diagram, counted from the top left, with `side` below.
constexpr chess::Square square_seen(chess::Color side, int column, int row) {
    return side == chess::Color::white ? chess::Square(column, 7 - row)
                                       : chess::Square(7 - column, row);
}

constexpr std::string_view solid_figurine(chess::PieceType type) {
    constexpr std::string_view figurines[] = {"♟", "♞", "♝", "♜", "♛", "♚"};
    return figurines[index(type)];
}

// "White to move", or "Black to mate in 2".
words::Message task(const puzzle::Puzzle& puzzle);

// The same with the setup move, if there is one: "White to move, after 15...e5".
words::Message full_task(const puzzle::Puzzle& puzzle);

// "15...e5". Empty without a setup move.
std::string setup_san(const puzzle::Puzzle& puzzle);

// The move to avoid and its refutation: "25.Bc4? Qxc4"; empty if there is none.
std::string mistake_san(const puzzle::Puzzle& puzzle);

// The engine's moves after the end of the main line; empty if there are none.
std::string continuation_san(const puzzle::Puzzle& puzzle);

std::string theme_names(const puzzle::Puzzle& puzzle, std::string_view separator,
                        const std::set<std::string>& others = {});

// A tag of the first source game; empty if that is missing or unknown.
std::string_view source_tag(const puzzle::Record& record, std::string_view name);

// "Vasko - Marrow, Club Championship, 2024", as far as it is known.
std::string game_caption(const puzzle::Record& record);

// Empty if there is none.
std::string game_url(const puzzle::Record& record);

} // namespace tactix::formats
