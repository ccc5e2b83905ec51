#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace tactix::pgn {

// Whether `text` starts like `[Name "`, which no comment command and no bracketed move does.
bool starts_tag_pair(std::string_view text);

struct TagPair {
    std::string_view name;
    std::string_view value;
    std::size_t length = 0; // Of its text; 0 if there is no tag pair.
    bool wrapped = false;   // Whether its text has a line break.
};

// Reads the tag pair at the '[' that starts `text`. It forgives missing, curly, single and
// unescaped quotes, a missing ']', and one wrapped line. A value that is not a plain piece of
// `text` is kept in `storage`.
TagPair read_tag_pair(std::string_view text, std::string& storage);

} // namespace tactix::pgn
