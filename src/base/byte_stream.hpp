#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace tactix::base {

// Bytes from a file, an archive or a download, read once from start to end.
class ByteStream {
public:
    virtual ~ByteStream() = default;

    // Fills some of the buffer and says how much; 0 is the end. A broken source throws Error, but
    // only after it has handed over every byte before the break.
    virtual std::size_t read(std::span<char> buffer) = 0;
};

// Hands the rest of the stream to `take`, a std::string_view at a time.
void read_to_end(ByteStream& bytes, const auto& take) {
    std::string buffer(std::size_t{64} * 1024, '\0');
    while (const std::size_t count = bytes.read(buffer))
        take(std::string_view(buffer.data(), count));
}

class StringStream final : public ByteStream {
public:
    explicit StringStream(std::string text) : text_(std::move(text)) {}

    std::size_t read(std::span<char> buffer) override {
        const std::size_t count = text_.copy(buffer.data(), buffer.size(), offset_);
        offset_ += count;
        return count;
    }

private:
    std::string text_;
    std::size_t offset_ = 0;
};

} // namespace tactix::base
