#pragma once

#include "formats/draft.hpp"

// Tactix's own form of a puzzle, which loses nothing. docs/import-export.md lists the fields.
namespace tactix::formats {

// One line, with its line break.
std::string to_json_line(const puzzle::Record& record);

// Throws base::Error with the cause.
Draft read_json_line(std::string_view line);

} // namespace tactix::formats
