#include "formats/text.hpp"

#include <fmt/core.h>
#include <glib.h>

#include <memory>

namespace tactix::formats {
namespace {

bool is_blank(char symbol) {
    return static_cast<unsigned char>(symbol) <= ' ';
}

// With the separators of lines and paragraphs, and the codes that turn the text after them around.
bool is_control(gunichar symbol) {
    return g_unichar_iscntrl(symbol) != 0 || (symbol >= 0x2028 && symbol <= 0x202E) ||
           (symbol >= 0x2066 && symbol <= 0x2069);
}

} // namespace

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
    return text;
}

std::vector<std::string_view> words(std::string_view text) {
    std::vector<std::string_view> found;
    found.reserve(8);
    std::size_t start = 0;
    for (std::size_t at = 0; at <= text.size(); ++at) {
        if (at < text.size() && !is_blank(text[at]) && text[at] != ',') continue;
        if (at > start) found.push_back(text.substr(start, at - start));
        start = at + 1;
    }
    return found;
}

std::string printable(std::string_view text) {
    if (text.empty()) return {};
    const std::unique_ptr<char, decltype(&g_free)> valid(
        g_utf8_make_valid(text.data(), static_cast<gssize>(text.size())), g_free);
    std::string result;
    for (const char* at = valid.get(); *at != '\0';) {
        const char* const next = g_utf8_next_char(at);
        result +=
            is_control(g_utf8_get_char(at)) ? std::string_view(" ") : std::string_view(at, next);
        at = next;
    }
    return result;
}

words::Message with_printable_text(words::Message message) {
    return with_text_changed(std::move(message), printable);
}

std::string one_line(std::string_view text) {
    const std::string valid = printable(text);
    std::string line;
    for (const char* at = valid.c_str(); *at != '\0'; at = g_utf8_next_char(at)) {
        if (g_unichar_isspace(g_utf8_get_char(at)) == 0) {
            line.append(at, g_utf8_next_char(at) - at);
        } else if (!line.ends_with(' ')) {
            line += ' ';
        }
    }
    return std::string(trimmed(line));
}

std::string without_commands(std::string_view written,
                             std::initializer_list<std::string_view> openings, char closing) {
    std::string text(written);
    for (const std::string_view opening : openings) {
        for (std::size_t at = 0; (at = text.find(opening, at)) != std::string::npos;) {
            const std::size_t end = text.find(closing, at);
            if (end == std::string::npos) break;
            text.replace(at, end + 1 - at, " ");
        }
    }
    return one_line(text);
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t longest = 90;
    return printable(text.substr(0, longest)) + (text.size() > longest ? "..." : "");
}

} // namespace tactix::formats
