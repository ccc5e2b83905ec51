#include "pgn/tag_pair.hpp"

#include <algorithm>
#include <array>

namespace tactix::pgn {
namespace {

constexpr std::size_t no_position = std::string_view::npos;
constexpr std::array<std::string_view, 7> quotes{"\"", "“", "”", "„", "'", "‘", "’"};

std::size_t skip_blanks(std::string_view text, std::size_t at) {
    while (at < text.size() && (text[at] == ' ' || text[at] == '\t')) {
        ++at;
    }
    return at;
}

bool is_letter(char c) {
    return (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z');
}

// The name after the '[' that starts `text`; empty if there is none.
std::string_view tag_name(std::string_view text) {
    const std::size_t start = skip_blanks(text, 1);
    std::size_t end = start;
    const auto goes_on = [](char c) { return (c >= '0' && c <= '9') || c == '_' || c == '-'; };
    while (end < text.size() && (is_letter(text[end]) || (end > start && goes_on(text[end])))) {
        ++end;
    }
    return text.substr(start, end - start);
}

std::size_t value_start(std::string_view text, std::string_view name) {
    constexpr std::string_view no_break_space = "\xC2\xA0";
    const std::size_t at = skip_blanks(text, skip_blanks(text, 1) + name.size());
    return at + (text.substr(at).starts_with(no_break_space) ? no_break_space.size() : 0);
}

// A value as the standard has it, from its opening quote. Returns the position after the ']'.
std::size_t read_strict_value(std::string_view text, std::size_t at, std::string& value) {
    value.clear();
    std::size_t run = ++at;
    for (; at < text.size() && text[at] != '\n' && text[at] != '\r'; ++at) {
        if (text[at] == '"') {
            value += text.substr(run, at - run);
            const std::size_t close = skip_blanks(text, at + 1);
            return close < text.size() && text[close] == ']' ? close + 1 : no_position;
        }
        if (text[at] == '\\' && at + 1 < text.size() &&
            (text[at + 1] == '"' || text[at + 1] == '\\')) {
            value += text.substr(run, at - run);
            run = ++at;
        }
    }
    return no_position;
}

// The rest of the line, short of any further pair of brackets on it.
std::string_view line_at(std::string_view text, std::size_t at) {
    std::size_t end = at;
    for (bool closed = false; end < text.size() && text[end] != '\n' && text[end] != '\r'; ++end) {
        if (closed && text[end] == '[') {
            break;
        }
        closed = closed || text[end] == ']';
    }
    return text.substr(at, end - at);
}

std::string_view without_quotes(std::string_view value) {
    const auto trim = [&] {
        value.remove_prefix(skip_blanks(value, 0));
        value = value.substr(0, value.find_last_not_of(" \t") + 1);
    };
    trim();
    const auto* opening = std::ranges::find_if(
        quotes, [&](std::string_view quote) { return value.starts_with(quote); });
    value.remove_prefix(opening != quotes.end() ? opening->size() : 0);
    const auto* closing = std::ranges::find_if(
        quotes, [&](std::string_view quote) { return value.ends_with(quote); });
    value.remove_suffix(closing != quotes.end() ? closing->size() : 0);
    trim();
    return value;
}

std::size_t read_loose_value(std::string_view text, std::size_t at, std::string& value) {
    const std::string_view line = line_at(text, at);
    const std::size_t quoted_close = line.find("\"]");
    if (const std::size_t close = quoted_close != no_position ? quoted_close + 1 : line.find(']');
        close != no_position) {
        value = without_quotes(line.substr(0, close));
        return at + close + 1;
    }
    const std::size_t next_start =
        std::min(text.find_first_not_of("\r\n", at + line.size()), text.size());
    const std::string_view next = line_at(text, next_start);
    if (const std::size_t close = next.find("\"]");
        close != no_position && next.find('[') > close) {
        value = without_quotes(std::string(line) + " " + std::string(next.substr(0, close + 1)));
        return next_start + close + 2;
    }
    value = without_quotes(line);
    return at + line.size();
}

} // namespace

bool starts_tag_pair(std::string_view text) {
    const std::string_view name = text.starts_with('[') ? tag_name(text) : std::string_view{};
    if (name.empty()) {
        return false;
    }
    const std::string_view value = text.substr(value_start(text, name));
    return std::ranges::any_of(quotes,
                               [&](std::string_view quote) { return value.starts_with(quote); });
}

std::size_t read_tag_pair(std::string_view text, std::string& name, std::string& value) {
    const std::string_view written_name = tag_name(text);
    if (written_name.empty()) {
        return 0;
    }
    name = written_name;
    const std::size_t at = value_start(text, written_name);
    const std::size_t end =
        text.substr(at).starts_with('"') ? read_strict_value(text, at, value) : no_position;
    return end != no_position ? end : read_loose_value(text, at, value);
}

} // namespace tactix::pgn
