#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace tactix::pgn {

// Whether `text` starts like `[Name "`, which no comment command and no bracketed move does.
bool starts_tag_pair(std::string_view text);

// Reads the tag pair at the '[' that starts `text`, and returns its length, or 0 if there is none.
// It forgives missing, curly, single and unescaped quotes, a missing ']', and one wrapped line.
std::size_t read_tag_pair(std::string_view text, std::string& name, std::string& value);

} // namespace tactix::pgn
