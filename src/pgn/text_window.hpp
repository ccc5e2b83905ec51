#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "base/text_decoder.hpp"
#include "words/message.hpp"

namespace tactix::pgn {

// A sliding view of a stream as UTF-8. A stream that fails simply ends, and failure() says why.
class TextWindow {
public:
    explicit TextWindow(base::ByteStream& bytes, const std::string& encoding = {})
        : text_(bytes, encoding) {}

    // The unread text at hand: at least `wanted` bytes, unless the stream ends before that.
    // Valid until the next call.
    std::string_view ahead(std::size_t wanted) {
        if (buffer_.size() - position_ < wanted && !ended_) {
            fill(wanted);
        }
        return {buffer_.data() + position_, buffer_.size() - position_};
    }

    void advance(std::size_t count) { position_ += count; }
    [[nodiscard]] std::uint64_t offset() const { return dropped_ + position_; }
    [[nodiscard]] const words::Message& failure() const { return failure_; }
    [[nodiscard]] const std::string& assumed_encoding() const { return text_.assumed_encoding(); }

private:
    void fill(std::size_t wanted);

    base::TextDecoder text_;
    std::string buffer_;
    std::size_t position_ = 0;
    std::uint64_t dropped_ = 0;
    bool ended_ = false;
    words::Message failure_;
};

} // namespace tactix::pgn
