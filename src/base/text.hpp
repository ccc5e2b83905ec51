#pragma once

#include <algorithm>
#include <charconv>
#include <optional>
#include <string>
#include <string_view>

// Taking plain text apart. None of this depends on the locale.
namespace tactix::base {

// Removes the text up to the first of the separators, and that separator, and returns the text.
constexpr std::string_view take_until(std::string_view& text, std::string_view separators) {
    const std::string_view taken(text.begin(), std::ranges::find_first_of(text, separators));
    text.remove_prefix(std::min(taken.size() + 1, text.size()));
    return taken;
}

// Removes any white space and the word after it, and returns the word: empty only at the end.
constexpr std::string_view take_word(std::string_view& text) {
    const auto is_space = [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; };
    const auto* const start = std::ranges::find_if_not(text, is_space);
    const auto* const end = std::find_if(start, text.end(), is_space);
    text = {end, text.end()};
    return {start, end};
}

// Nothing unless the whole text is a number that the type can hold.
template <typename Number>
std::optional<Number> parse_number(std::string_view text) {
    Number number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    return error == std::errc() && end == text.end() ? std::optional(number) : std::nullopt;
}

// Only ASCII letters change, so UTF-8 stays whole.
inline std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
    }
    return lower;
}

// Cut to length, with "?" for any byte but printable ASCII: safe to show, whoever sent it.
inline std::string plain_ascii(std::string_view text, std::size_t most_bytes) {
    std::string plain(text.substr(0, most_bytes));
    std::ranges::replace_if(plain, [](char c) { return c < ' ' || c > '~'; }, '?');
    return plain;
}

} // namespace tactix::base
