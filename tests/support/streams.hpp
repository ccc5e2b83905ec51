#pragma once

#include "base/byte_stream.hpp"
#include "base/error.hpp"

#include <array>

namespace tactix::test {

// Hands its text out a few bytes at a time, and then fails if it was given a cause.
class TrickleStream final : public base::ByteStream {
public:
    TrickleStream(std::string text, std::size_t step, std::string failure = {})
        : text_(std::move(text)), step_(step), failure_(std::move(failure)) {}

    std::size_t read(std::span<char> buffer) override {
        const std::size_t count = text_.read(buffer.first(std::min(step_, buffer.size())));
        if (count == 0 && !failure_.empty()) throw base::Error(failure_);
        return count;
    }

private:
    base::StringStream text_;
    std::size_t step_;
    std::string failure_;
};

// All of a stream, and "<cause>" after it if it fails.
inline std::string drain(base::ByteStream& bytes) {
    std::string text;
    std::array<char, 5000> piece{};
    try {
        while (const std::size_t count = bytes.read(piece)) text.append(piece.data(), count);
    } catch (const base::Error& error) {
        text += fmt::format("<{}>", error.what());
    }
    return text;
}

} // namespace tactix::test
