#pragma once

#include "support/paths.hpp"
#include "words/language.hpp"

#include <nlohmann/json.hpp>

#include <cctype>

// English in Cyrillic letters, so that any Latin word which is left has not been translated.
namespace tactix::test {

// Its lists are joined by a Cyrillic word, and its plurals are those of English.
inline constexpr const char* pseudo_tag = "bg";

inline std::string in_cyrillic(std::string_view pattern) {
    constexpr std::string_view letters = "абцдефгхийклмнопщрстувшжыз";
    std::string written;
    int depth = 0; // Text is at an even depth, and ICU's own words at an odd one.
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const auto symbol = static_cast<unsigned char>(pattern[at]);
        const bool quoted = at > 0 && pattern.substr(at - 1).starts_with("'{'");
        if (!quoted) depth += int{symbol == '{'} - int{symbol == '}'};
        const bool is_text = depth % 2 == 0 && symbol < 128 && std::isalpha(symbol) != 0;
        written += is_text ? letters.substr(std::size_t{2} * (std::tolower(symbol) - 'a'), 2)
                           : pattern.substr(at, 1);
    }
    return written;
}

// Returns the folder, for --locales.
inline std::string write_pseudo_language(const TempDir& folder) {
    nlohmann::json messages;
    for (const auto& [key, pattern] : words::english().patterns())
        messages[key] = in_cyrillic(pattern);
    messages[words::piece_letters_key] = "Кр Ф Л С К";
    folder.write(std::string(pseudo_tag) + ".json", messages.dump());
    return folder.path();
}

// With a space after each. What has a digit is a move or an id.
inline std::string latin_words_in(std::string_view text) {
    std::string found;
    std::string word;
    for (const unsigned char symbol : std::string(text) + ' ') {
        if (symbol < 128 && std::isalnum(symbol) != 0) {
            word += static_cast<char>(symbol);
            continue;
        }
        if (word.size() > 1 && word.find_first_of("0123456789") == std::string::npos)
            found += word + ' ';
        word.clear();
    }
    return found;
}

} // namespace tactix::test
