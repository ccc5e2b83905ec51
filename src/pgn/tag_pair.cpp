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

// A value as the standard has it, from its opening quote.
bool read_strict_value(std::string_view text, std::size_t at, TagPair& pair, std::string& storage) {
    const std::size_t start = ++at;
    std::size_t run = start;
    storage.clear();
    for (; at < text.size() && text[at] != '"' && text[at] != '\n' && text[at] != '\r'; ++at) {
        if (text[at] == '\\' && at + 1 < text.size() &&
            (text[at + 1] == '"' || text[at + 1] == '\\')) {
            storage += text.substr(run, at - run);
            run = ++at;
        }
    }
    const std::size_t close = skip_blanks(text, at + 1);
    if (close >= text.size() || text[at] != '"' || text[close] != ']') return false;
    pair.value = text.substr(run, at - run);
    if (run != start) pair.value = storage.append(pair.value);
    pair.length = close + 1;
    return true;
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

void read_loose_value(std::string_view text, std::size_t at, TagPair& pair, std::string& storage) {
    const std::string_view line = line_at(text, at);
    const std::size_t quoted_close = line.find("\"]");
    const std::size_t close = quoted_close != no_position ? quoted_close + 1 : line.find(']');
    pair.value = without_quotes(line.substr(0, close));
    pair.length = at + (close != no_position ? close + 1 : line.size());
    if (close != no_position) return;

    const std::size_t next_start =
        std::min(text.find_first_not_of("\r\n", pair.length), text.size());
    const std::string_view next = line_at(text, next_start);
    if (const std::size_t end = next.find("\"]"); end != no_position && next.find('[') > end) {
        storage.assign(line).append(" ").append(next.substr(0, end + 1));
        pair.value = without_quotes(storage);
        pair.length = next_start + end + 2;
        pair.wrapped = true;
    }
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

TagPair read_tag_pair(std::string_view text, std::string& storage) {
    TagPair pair{.name = tag_name(text)};
    if (pair.name.empty()) return pair;
    const std::size_t at = value_start(text, pair.name);
    if (!text.substr(at).starts_with('"') || !read_strict_value(text, at, pair, storage)) {
        read_loose_value(text, at, pair, storage);
    }
    return pair;
}

} // namespace tactix::pgn
