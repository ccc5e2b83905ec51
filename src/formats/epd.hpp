#pragma once

#include "formats/draft.hpp"

// Test suites in EPD: a position a line, perhaps with the moves to find or to avoid.
namespace tactix::formats {

// Whether the line is a position, alone or followed by operations, and so no row of a table.
bool is_epd(std::string_view written);

// Throws base::Error with the cause.
Draft read_epd(std::string_view written);

} // namespace tactix::formats
