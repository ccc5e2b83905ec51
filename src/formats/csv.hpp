#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/limits.hpp"

// Cells of comma-separated text, as spreadsheets write and read them.
namespace tactix::formats {

// Replaces `cells` with those of the row, unquoted and trimmed. False if a quote is still open at
// the end: the row then goes on in the next line.
bool split_cells(std::string_view row, char separator, std::vector<std::string>& cells);

// Quoted where needed, and with an apostrophe before what a spreadsheet would run as a formula.
std::string text_cell(std::string_view text);
// Without that apostrophe.
std::string_view cell_text(std::string_view cell);

// Reads 1542, 1542.0, 1542,0, 1.542E+03, and 1,542 with any sign between the thousands. The range
// decides whether the point in 1.542 or 75.125 is a decimal one.
std::optional<double> cell_number(std::string_view cell, Range range);

} // namespace tactix::formats
