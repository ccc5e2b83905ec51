#include "base/text_decoder.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <utility>

#include "base/error.hpp"

namespace tactix::base {
namespace {

using namespace std::string_view_literals;

constexpr char32_t replacement_character = 0xFFFD;
constexpr std::size_t longest_character = 4;

// Bytes 0x80 to 0x9F. From 0xA0 on, Windows-1252 and Unicode agree.
constexpr std::u16string_view windows_1252 =
    u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
static_assert(windows_1252.size() == 32);

void append_utf8(std::string& text, char32_t code) {
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    int trailing = 1 + static_cast<int>(code >= 0x800) + static_cast<int>(code >= 0x10000);
    text += static_cast<char>((0xFF80U >> trailing) | (code >> (6 * trailing)));
    while (trailing-- > 0) {
        text += static_cast<char>(0x80U | ((code >> (6 * trailing)) & 0x3FU));
    }
}

bool is_scalar_value(char32_t code) {
    return code < 0xD800 || (code > 0xDFFF && code <= 0x10FFFF);
}

// The length of the well-formed multi-byte sequence that `text` starts with, or 0.
std::size_t utf8_sequence_length(std::string_view text) {
    constexpr std::array<char32_t, 5> smallest{0, 0, 0x80, 0x800, 0x10000};
    const auto lead = static_cast<unsigned char>(text[0]);
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    if (length < 2 || length > std::min(longest_character, text.size())) {
        return 0;
    }
    char32_t code = lead & (0x7FU >> length);
    for (const char next : text.substr(1, length - 1)) {
        const auto byte = static_cast<unsigned char>(next);
        if ((byte & 0xC0U) != 0x80) {
            return 0;
        }
        code = (code << 6U) | (byte & 0x3FU);
    }
    return code >= smallest[length] && is_scalar_value(code) ? length : 0;
}

std::size_t ascii_prefix_length(std::string_view text) {
    std::size_t length = 0;
    for (std::uint64_t word = 0; length + sizeof word <= text.size(); length += sizeof word) {
        std::memcpy(&word, text.data() + length, sizeof word);
        if ((word & 0x8080808080808080U) != 0) {
            break;
        }
    }
    while (length < text.size() && static_cast<unsigned char>(text[length]) < 0x80) {
        ++length;
    }
    return length;
}

struct Encoding {
    std::string_view mark;
    std::string_view unmarked; // How ASCII looks in it: 'a' stands for any byte but zero.
    std::size_t unit;
    bool big_endian;
};

// UTF-32 comes first, as one of its marks starts with one of UTF-16's.
constexpr std::array encodings{
    Encoding{.mark = "\xFF\xFE\0\0"sv, .unmarked = "a000", .unit = 4, .big_endian = false},
    Encoding{.mark = "\0\0\xFE\xFF"sv, .unmarked = "000a", .unit = 4, .big_endian = true},
    Encoding{.mark = "\xFF\xFE", .unmarked = "a0a0", .unit = 2, .big_endian = false},
    Encoding{.mark = "\xFE\xFF", .unmarked = "0a0a", .unit = 2, .big_endian = true},
    Encoding{.mark = "\xEF\xBB\xBF", .unmarked = "aaaa", .unit = 1, .big_endian = false},
};

} // namespace

std::size_t TextDecoder::read(std::span<char> buffer) {
    while (given_ == decoded_.size() && !ended_) {
        decoded_.clear();
        given_ = 0;
        fetch();
        if (unit_ == 0) {
            detect_encoding();
        }
        raw_.erase(0, unit_ == 1 ? decode_narrow(raw_) : decode_wide(raw_));
    }
    if (given_ == decoded_.size() && failure_) {
        std::rethrow_exception(std::exchange(failure_, nullptr));
    }
    const std::size_t count = decoded_.copy(buffer.data(), buffer.size(), given_);
    given_ += count;
    return count;
}

// Reads until a whole character is at hand, or the bytes end.
void TextDecoder::fetch() {
    constexpr std::size_t chunk = std::size_t{32} * 1024;
    std::size_t size = raw_.size();
    raw_.resize(size + chunk);
    while (size < longest_character && !ended_) {
        std::size_t count = 0;
        try {
            count = bytes_.read(std::span(raw_).subspan(size));
        } catch (const Error&) {
            failure_ = std::current_exception();
        }
        size += count;
        ended_ = count == 0;
    }
    raw_.resize(size);
}

void TextDecoder::detect_encoding() {
    std::string shape = raw_.substr(0, longest_character);
    std::ranges::transform(shape, shape.begin(), [](char byte) { return byte == 0 ? '0' : 'a'; });
    const auto* found = std::ranges::find_if(
        encodings, [&](const Encoding& e) { return raw_.starts_with(e.mark); });
    if (found != encodings.end()) {
        raw_.erase(0, found->mark.size());
    } else {
        found = std::ranges::find(encodings, shape, &Encoding::unmarked);
    }
    const Encoding& encoding = found != encodings.end() ? *found : encodings.back();
    unit_ = encoding.unit;
    big_endian_ = encoding.big_endian;
}

// Both decoders return the bytes used, and leave a character that may be incomplete for later.
std::size_t TextDecoder::decode_narrow(std::string_view raw) {
    std::string_view rest = raw;
    while (true) {
        const std::size_t ascii = ascii_prefix_length(rest);
        decoded_ += rest.substr(0, ascii);
        rest.remove_prefix(ascii);
        if (rest.empty() || (rest.size() < longest_character && !ended_)) {
            return raw.size() - rest.size();
        }
        if (const std::size_t length = utf8_sequence_length(rest); length > 0) {
            decoded_ += rest.substr(0, length);
            rest.remove_prefix(length);
        } else {
            const auto byte = static_cast<unsigned char>(rest[0]);
            append_utf8(decoded_, byte < 0xA0 ? windows_1252[byte - 0x80U] : byte);
            rest.remove_prefix(1);
        }
    }
}

std::size_t TextDecoder::decode_wide(std::string_view raw) {
    const auto unit_at = [&](std::size_t offset) {
        char32_t value = 0;
        for (std::size_t i = 0; i < unit_; ++i) {
            value = (value << 8U) |
                    static_cast<unsigned char>(raw[offset + (big_endian_ ? i : unit_ - 1 - i)]);
        }
        return value;
    };
    std::size_t used = 0;
    while (raw.size() - used >= (ended_ ? unit_ : longest_character)) {
        char32_t code = unit_at(used);
        used += unit_;
        const bool pair = unit_ == 2 && (code & 0xFC00U) == 0xD800 && raw.size() - used >= unit_ &&
                          (unit_at(used) & 0xFC00U) == 0xDC00;
        if (pair) {
            code = 0x10000 + ((code & 0x3FFU) << 10U) + (unit_at(used) & 0x3FFU);
            used += unit_;
        }
        append_utf8(decoded_, is_scalar_value(code) ? code : replacement_character);
    }
    return used;
}

std::string decode_text(std::string_view bytes) {
    StringStream raw{std::string(bytes)};
    TextDecoder decoder(raw);
    std::string text;
    std::array<char, 4096> piece{};
    while (const std::size_t count = decoder.read(piece)) text.append(piece.data(), count);
    return text;
}

} // namespace tactix::base
