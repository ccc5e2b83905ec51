#pragma once

#include "puzzle/record.hpp"
#include "words/language.hpp"

namespace tactix::formats {

struct TerminalStyle {
    // Coloured squares and chess symbols; otherwise letters, upper case for White.
    bool colour = false;
    bool solution = true;
    words::Locale locale;
};

// The board from the solver's side, and what is known of the puzzle.
std::string to_terminal(const puzzle::Record& record, TerminalStyle style);

} // namespace tactix::formats
