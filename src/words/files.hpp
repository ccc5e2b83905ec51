#pragma once

#include "words/language.hpp"

#include <filesystem>
#include <stdexcept>

// The languages' files: those built in, and an operator's.
namespace tactix::words {

inline constexpr const char* english_tag = "en";

// Its message names the file and, where there is one, the key.
class BadFile : public std::runtime_error {
public:
    BadFile(const std::filesystem::path& file, std::string_view fault);
};

struct LanguageFile {
    std::string tag;
    Patterns patterns;
};

std::vector<std::string> built_in_tags();
// None if no such language is built in.
Patterns built_in_patterns(std::string_view tag);

// Of TAG.json. An empty message, which is how editors save one that is not translated yet, is left
// out. Throws BadFile, but does not look into the patterns.
LanguageFile read_language_file(const std::filesystem::path& file);

} // namespace tactix::words
