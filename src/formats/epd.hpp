#pragma once

#include "formats/draft.hpp"

#include <functional>

// Test suites in EPD: a position a line, with the moves to find or to avoid.
namespace tactix::formats {

// Gives an exercise its solution, and its mistake a refutation, from the moves to avoid. That takes
// an engine. Throws base::Error with the cause.
using Improver = std::function<void(puzzle::Puzzle&, std::span<const chess::Move> avoided)>;

// Whether the line is a position followed by operations, and so no row of a table.
bool is_epd(std::string_view written);

// Throws base::Error with the cause. `improve` may be empty.
Draft read_epd(std::string_view written, const Improver& improve);

} // namespace tactix::formats
