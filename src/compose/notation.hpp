#pragma once

#include "compose/problem.hpp"

#include <optional>

namespace tactix::compose {

struct Diagram {
    Board board;
    Placement placement{};
};

std::optional<Man> man_on(const Placement& placement, int square);
// Upper case for White, as in a FEN.
char letter_of(Man man);
std::string square_name(int square);

// Reads the first field of a FEN, of any size up to 8x8 and whether or not it is legal chess.
Diagram parse_diagram(std::string_view fen);
std::string to_fen(const Diagram& diagram);

} // namespace tactix::compose
