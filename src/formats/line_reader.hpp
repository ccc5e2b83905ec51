#pragma once

#include "base/byte_stream.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace tactix::formats {

// Lines that end in LF, CRLF or CR, in bounded memory.
class LineReader {
public:
    LineReader(base::ByteStream& text, std::size_t max_bytes)
        : text_(text), max_bytes_(max_bytes) {}

    // Valid until the next call. A line over the limit comes cut to one byte more than the limit.
    // If the stream breaks, its error is thrown in place of the unfinished line.
    std::optional<std::string_view> next();
    // Makes next() give the last line again.
    void put_back() { repeat_ = true; }
    // Of the last line, from 1.
    [[nodiscard]] std::size_t number() const { return number_; }

private:
    bool refill();

    base::ByteStream& text_;
    std::size_t max_bytes_;
    std::string buffer_ = std::string(std::size_t{64} * 1024, '\0');
    std::string_view unread_;
    std::string line_;
    std::size_t number_ = 0;
    bool after_return_ = false;
    bool repeat_ = false;
};

} // namespace tactix::formats
