#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "base/byte_stream.hpp"
#include "pgn/text_window.hpp"
#include "words/message.hpp"

namespace tactix::pgn {

enum class TokenKind : std::uint8_t {
    tag,           // `text` is the name.
    oversized_tag, // Its value has been passed over.
    move_number,   // `text` is the digits, and `value` the dots after them.
    word,          // A move, a result, an annotation sign, or none of those.
    comment,
    open_variation,
    close_variation,
    fault, // `text` is the cause.
    end,
};

// Its views are valid until the lexer moves on.
struct Token {
    TokenKind kind = TokenKind::end;
    std::string_view text{};
    std::string_view value{};
    std::size_t line = 0;
    std::size_t line_breaks_before = 0; // 1 if it starts a line, 2 or more after a blank line.
};

// Splits PGN into tokens, in bounded memory and linear time whatever the input.
class Lexer {
public:
    explicit Lexer(base::ByteStream& bytes, const std::string& encoding = {})
        : window_(bytes, encoding) {}

    // Among tags, `[Round 3]` is one more. Among moves, a tag needs its quotes.
    const Token& next(bool among_moves);

    // From now on a glyph such as $2 is a word, and what follows a semicolon is a comment.
    void keep_remarks() { keeps_remarks_ = true; }

    // Passes over the rest of the line, or as much of it as comes before a tag.
    void skip_text();

    // Why the stream ended early, once `end` has been reached; empty if it did not.
    [[nodiscard]] const words::Message& failure() const { return window_.failure(); }
    // What is wrong, while the token is of the kind `fault`.
    [[nodiscard]] const words::Message& fault() const { return fault_; }
    [[nodiscard]] const std::string& assumed_encoding() const { return window_.assumed_encoding(); }

private:
    bool read_token(std::string_view text, bool among_moves);
    bool read_bracket(bool among_moves);
    bool read_number(std::string_view text);
    void read_word(std::string_view text);
    void read_comment();
    std::size_t comment_length(std::string_view text);
    void skip_broken_comment();
    void skip_until(std::string_view stops);
    void consume(std::string_view text);
    void emit(TokenKind kind, std::string_view text, std::size_t length);
    void emit_fault(words::Message cause);

    TextWindow window_;
    Token token_;
    words::Message fault_;
    std::string storage_; // Text of the token that the window does not hold.
    bool keeps_remarks_ = false;
    std::size_t line_ = 1;
    std::uint64_t last_carriage_return_end_ = UINT64_MAX;
    std::uint64_t flat_comments_until_ = 0; // Before this offset, braces are known not to nest.
};

} // namespace tactix::pgn
