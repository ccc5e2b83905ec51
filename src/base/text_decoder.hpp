#pragma once

#include <cstddef>
#include <exception>
#include <span>
#include <string>
#include <string_view>

#include "base/byte_stream.hpp"

namespace tactix::base {

// Turns text as people save it into valid UTF-8 without a leading byte-order mark. It recognises
// UTF-16 and UTF-32 of either byte order, with or without a mark. In anything else, a byte that is
// not part of a UTF-8 sequence is taken as Windows-1252, so one file may mix the two.
class TextDecoder final : public ByteStream {
public:
    explicit TextDecoder(ByteStream& bytes) : bytes_(bytes) {}

    std::size_t read(std::span<char> buffer) override;

private:
    void fetch();
    void detect_encoding();
    std::size_t decode_narrow(std::string_view raw);
    std::size_t decode_wide(std::string_view raw);

    ByteStream& bytes_;
    std::string raw_;     // Read, and not yet decoded.
    std::string decoded_; // Decoded; handed out up to `given_`.
    std::size_t given_ = 0;
    std::size_t unit_ = 0; // Bytes in a code unit; 0 until the encoding is known.
    bool big_endian_ = false;
    bool ended_ = false;
    std::exception_ptr failure_; // Thrown once the text before it has been handed out.
};

// The same for text that is already in memory.
std::string decode_text(std::string_view bytes);

} // namespace tactix::base
