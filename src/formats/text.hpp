#pragma once

#include "words/message.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace tactix::formats {

// Without blanks and control characters at either end.
std::string_view trimmed(std::string_view text);

// The parts between blanks or commas.
std::vector<std::string_view> words(std::string_view text);

// Valid UTF-8 on one line, with a space for each control character: safe on a terminal or a page.
std::string printable(std::string_view text);
words::Message with_printable_text(words::Message message);

// The same, with one space between words and none at the ends.
std::string one_line(std::string_view text);

// On one line, with a space for each part from one of the openings to the next closing sign.
std::string without_commands(std::string_view written,
                             std::initializer_list<std::string_view> openings, char closing);

// The printable text, cut short: how a message quotes what it found in a file.
std::string excerpt(std::string_view text);

} // namespace tactix::formats
