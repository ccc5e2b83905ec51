#pragma once

#include <algorithm>
#include <string_view>

// Text as people type and paste it.
namespace tactix::base {

// The code points of UTF-8. Stray bytes count too, so the count also bounds the size.
constexpr std::size_t count_characters(std::string_view text) {
    const auto starts_one = [](unsigned char byte) { return (byte & 0xc0U) != 0x80U; };
    const auto starts = static_cast<std::size_t>(std::ranges::count_if(text, starts_one));
    return std::max(starts, (text.size() + 3) / 4);
}

// The id that a link ends in: "abc" from "https://example.org/puzzle/abc/?x#y", and from "abc".
constexpr std::string_view id_in_link(std::string_view text) {
    text = text.substr(0, text.find_first_of("?#"));
    text = text.substr(0, text.find_last_not_of("/ \t\r\n") + 1);
    return text.substr(text.find_last_of("/ \t\r\n") + 1);
}

} // namespace tactix::base
