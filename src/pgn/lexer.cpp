#include "pgn/lexer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "pgn/limits.hpp"
#include "pgn/tag_pair.hpp"

namespace tactix::pgn {
namespace {

constexpr std::size_t not_found = std::string_view::npos;
constexpr std::size_t longest_word = 32; // Anything longer is no move, and is cut up.
constexpr std::size_t look_ahead = 2 * longest_word;

constexpr std::array<bool, 256> ends_word = [] {
    std::array<bool, 256> table{};
    std::fill_n(table.begin(), ' ' + 1, true);
    for (const char c : std::string_view("{}()[];,*$")) {
        table[static_cast<unsigned char>(c)] = true;
    }
    return table;
}();

bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

// A token that starts with an ASCII letter, as most do, is a word without any further test.
bool starts_word(char c) {
    return (c | ' ') >= 'a' && (c | ' ') <= 'z';
}

bool is_ascii(char c) {
    return static_cast<unsigned char>(c) < 0x80;
}

// How many of a word's first few bytes need no closer look. It has no branch on them, as no
// processor can predict the length of a move.
std::size_t plain_start_length(std::string_view text) {
    constexpr std::size_t few = 6;
    if (text.size() < few) return 1;
    unsigned stops = 1U << few;
#pragma GCC unroll few
    for (std::size_t i = 1; i < few; ++i) {
        const unsigned byte = static_cast<unsigned char>(text[i]);
        stops |= (static_cast<unsigned>(ends_word[byte]) | byte >> 7U) << i;
    }
    return static_cast<std::size_t>(std::countr_zero(stops));
}

// The spaces of word processors and web pages, and the byte-order marks of joined files.
std::size_t wide_space_length(std::string_view text) {
    constexpr std::array<std::string_view, 12> spaces{"\u00A0", "\u2002", "\u2003", "\u2007",
                                                      "\u2009", "\u200A", "\u200B", "\u2028",
                                                      "\u2029", "\u202F", "\u3000", "\uFEFF"};
    const auto* space =
        std::ranges::find_if(spaces, [&](std::string_view s) { return text.starts_with(s); });
    return space != spaces.end() ? space->size() : 0;
}

std::size_t find_brace(std::string_view text, std::size_t from) {
    while (from < text.size() && text[from] != '{' && text[from] != '}') {
        ++from;
    }
    return from < text.size() ? from : not_found;
}

bool starts_tag_line(std::string_view text) {
    return (text.starts_with('\n') || text.starts_with('\r')) &&
           starts_tag_pair(text.substr(1, look_ahead));
}

} // namespace

const Token& Lexer::next(bool among_moves) {
    const std::size_t previous_line = window_.offset() == 0 ? 0 : line_;
    while (true) {
        std::string_view text = window_.ahead(look_ahead + 1);
        if (text.starts_with(' ')) {
            text.remove_prefix(1);
            window_.advance(1);
        }
        token_.line = line_;
        token_.line_breaks_before = line_ - previous_line;
        if (text.empty()) {
            emit(TokenKind::end, {}, 0);
            return token_;
        }
        if (is_digit(text[0]) && read_number(text.substr(0, longest_word))) return token_;
        if (starts_word(text[0])) {
            read_word(text);
            return token_;
        }
        if (read_token(text, among_moves)) {
            return token_;
        }
    }
}

// False if what comes next means nothing, and has been passed over.
bool Lexer::read_token(std::string_view text, bool among_moves) {
    switch (text[0]) {
    case '[': return read_bracket(among_moves);
    case '{': read_comment(); return true;
    case '(':
    case ')':
        emit(text[0] == '(' ? TokenKind::open_variation : TokenKind::close_variation,
             text.substr(0, 1), 1);
        return true;
    case '}':
    case ']':
    case '*': emit(TokenKind::word, text.substr(0, 1), 1); return true;
    case ';':
        if (keeps_remarks_) {
            const std::string_view ahead = window_.ahead(max_tag_bytes).substr(1, max_tag_bytes);
            storage_ = ahead.substr(0, ahead.find_first_of("\r\n"));
        }
        skip_until("\r\n");
        if (keeps_remarks_) emit(TokenKind::comment, storage_, 0);
        return keeps_remarks_;
    case '$': {
        const std::string_view glyph = text.substr(0, text.find_first_not_of("0123456789", 1));
        keeps_remarks_ ? emit(TokenKind::word, glyph, glyph.size()) : window_.advance(glyph.size());
        return keeps_remarks_;
    }
    default: break;
    }
    if (text[0] == '%' && token_.line_breaks_before > 0) {
        skip_until("\r\n");
        return false;
    }
    const bool separator = ends_word[static_cast<unsigned char>(text[0])] || text[0] == '.';
    if (const std::size_t length =
            is_ascii(text[0]) ? static_cast<std::size_t>(separator) : wide_space_length(text);
        length > 0) {
        consume(text.substr(0, length));
        return false;
    }
    read_word(text);
    return true;
}

bool Lexer::read_bracket(bool among_moves) {
    const std::string_view text = window_.ahead(max_tag_bytes + 1).substr(0, max_tag_bytes + 1);
    const TagPair pair =
        !among_moves || starts_tag_pair(text) ? read_tag_pair(text, storage_) : TagPair{};
    if (pair.length > max_tag_bytes) {
        storage_ = pair.name;
        skip_until("\r\n");
        emit(TokenKind::oversized_tag, storage_, 0);
    } else if (pair.length > 0) {
        if (pair.wrapped) consume(text.substr(0, pair.length));
        emit(TokenKind::tag, pair.name, pair.wrapped ? 0 : pair.length);
        token_.value = pair.value;
    } else {
        // Such as [%clk 0:03:00] or [#] outside braces, or a bracketed side line.
        const std::size_t close = text.find_first_of("[]\r\n", 1);
        const bool closed = close != not_found && text[close] == ']';
        emit(closed ? TokenKind::comment : TokenKind::word, text.substr(0, closed ? close + 1 : 1),
             closed ? close + 1 : 1);
    }
    return true;
}

// "12", "12.", "12...", "12. ..." and the start of "12.e4", but not "1-0", "0-0" or "0.5-0.5".
bool Lexer::read_number(std::string_view text) {
    const auto digits =
        static_cast<std::size_t>(std::ranges::find_if_not(text, is_digit) - text.begin());
    std::size_t end = digits;
    constexpr std::string_view ellipsis = "…";
    while (end < text.size()) {
        if (text[end] == '.' ||
            (text[end] == ' ' && end + 1 < text.size() && text[end + 1] == '.')) {
            ++end;
        } else if (!is_ascii(text[end]) && text.substr(end).starts_with(ellipsis)) {
            end += ellipsis.size();
        } else {
            break;
        }
    }
    const bool bare = end == text.size() || ends_word[static_cast<unsigned char>(text[end])];
    // Without a dot, "00" is castling and "5254" a move in numeric notation.
    const bool plain = bare && digits < 4 && !text.starts_with("00");
    if ((end == digits && !plain) || text.starts_with("0.5")) {
        return false;
    }
    emit(TokenKind::move_number, text.substr(0, digits), end);
    token_.value = text.substr(digits, end - digits);
    return true;
}

void Lexer::read_word(std::string_view text) {
    std::size_t length = plain_start_length(text);
    for (; length < text.size(); ++length) {
        const auto byte = static_cast<unsigned char>(text[length]);
        const bool inside_character = (byte & 0xC0U) == 0x80;
        if (ends_word[byte] || (length >= longest_word && !inside_character) ||
            (byte >= 0xC0 && wide_space_length(text.substr(length)) > 0)) {
            break;
        }
    }
    // The brackets of "e8(Q)" are no variation.
    if (text.size() >= length + 3 && text[length] == '(' && text[length + 2] == ')' &&
        (text[length - 1] == '8' || text[length - 1] == '1') && text[length + 1] >= 'A' &&
        text[length + 1] <= 'Z') {
        length += 3;
    }
    emit(TokenKind::word, text.substr(0, length), length);
}

void Lexer::read_comment() {
    constexpr std::size_t with_braces = max_comment_bytes + 2;
    std::string_view text = window_.ahead(1).substr(0, with_braces);
    std::size_t length = find_brace(text, 1);
    if (length != not_found && text[length] == '}') {
        ++length;
    } else {
        text = window_.ahead(with_braces).substr(0, with_braces);
        length = comment_length(text);
    }
    if (length == not_found) {
        skip_broken_comment();
        return;
    }
    consume(text.substr(0, length));
    emit(TokenKind::comment, text.substr(1, length - 2), 0);
}

// The standard ends a comment at the first '}', so "{ sad :-{ }" is whole, but people also nest
// them. They nest here if the braces balance before the next game's tags.
std::size_t Lexer::comment_length(std::string_view text) {
    if (const std::size_t brace = find_brace(text, 1); brace == not_found || text[brace] == '}') {
        return brace == not_found ? not_found : brace + 1;
    }
    const bool may_nest = window_.offset() >= flat_comments_until_;
    std::size_t flat_length = not_found;
    std::size_t depth = 0;
    std::size_t at = 0;
    for (; at < text.size() && !starts_tag_line(text.substr(at)); ++at) {
        depth += static_cast<std::size_t>(text[at] == '{');
        if (text[at] == '}') {
            if (--depth == 0 || !may_nest) {
                return at + 1;
            }
            flat_length = std::min(flat_length, at + 1);
        }
    }
    flat_comments_until_ = window_.offset() + at;
    return flat_length;
}

// Goes on after the comment's end if it has one, and else at the next game's tags.
void Lexer::skip_broken_comment() {
    const std::uint64_t start = window_.offset();
    std::string_view text;
    while (true) {
        skip_until("}\r\n");
        text = window_.ahead(look_ahead);
        if (text.empty() || starts_tag_line(text)) {
            emit_fault(words::Message("error.bad_pgn.open_comment"));
            return;
        }
        consume(text.substr(0, 1));
        if (text[0] == '}') {
            emit_fault(words::Message(
                "error.bad_pgn.long_comment",
                {{"bytes", window_.offset() - start - 2}, {"most", max_comment_bytes}}));
            return;
        }
    }
}

void Lexer::skip_text() {
    while (true) {
        skip_until("[\r\n");
        const std::string_view text = window_.ahead(look_ahead);
        if (!text.starts_with('[') || starts_tag_pair(text.substr(0, look_ahead))) {
            return;
        }
        window_.advance(1);
    }
}

// `stops` must hold the line breaks, as none is counted here.
void Lexer::skip_until(std::string_view stops) {
    for (std::string_view text = window_.ahead(1); !text.empty(); text = window_.ahead(1)) {
        const auto length =
            static_cast<std::size_t>(std::ranges::find_first_of(text, stops) - text.begin());
        window_.advance(length);
        if (length < text.size()) {
            return;
        }
    }
}

// Advances over `text`, counting LF, CRLF and a lone CR as one line break each.
void Lexer::consume(std::string_view text) {
    const std::uint64_t start = window_.offset();
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] > '\r') {
            continue;
        }
        if (text[i] == '\r') {
            last_carriage_return_end_ = start + i + 1;
            ++line_;
        } else if (text[i] == '\n' && last_carriage_return_end_ != start + i) {
            ++line_;
        }
    }
    window_.advance(text.size());
}

void Lexer::emit(TokenKind kind, std::string_view text, std::size_t length) {
    token_.kind = kind;
    token_.text = text;
    window_.advance(length);
}

void Lexer::emit_fault(words::Message cause) {
    fault_ = std::move(cause);
    emit(TokenKind::fault, {}, 0);
}

} // namespace tactix::pgn
