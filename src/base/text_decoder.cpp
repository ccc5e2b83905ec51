#include "base/text_decoder.hpp"

#include <uchardet.h>
#include <unicode/ucnv.h>
#include <unicode/ustring.h>

#include <algorithm>
#include <array>
#include <exception>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"

namespace tactix::base {
namespace {

constexpr std::size_t chunk_bytes = std::size_t{32} * 1024;
constexpr std::size_t longest_character = 4;

// Null if ICU knows no such encoding.
icu::LocalUConverterPointer find_converter(const std::string& name) {
    UErrorCode status = U_ZERO_ERROR;
    // ICU would take a name with a path in it for a file to load, and none for the locale's.
    const bool plain = !name.empty() && name.find_first_of("/\\,") == std::string::npos;
    return icu::LocalUConverterPointer(plain ? ucnv_open(name.c_str(), &status) : nullptr);
}

icu::LocalUConverterPointer open_converter(const std::string& name) {
    icu::LocalUConverterPointer converter = find_converter(name);
    if (converter.isNull() != 0) {
        throw base::Problem("error.unknown_encoding", {{"name", plain_ascii(name, 40)}});
    }
    return converter;
}

// Unless the text is whole, its last character may be cut in two.
bool is_utf8(std::string_view text, bool is_whole) {
    auto length = static_cast<std::int32_t>(text.size());
    if (!is_whole) U8_TRUNCATE_IF_INCOMPLETE(text.data(), 0, length);
    UErrorCode status = U_ZERO_ERROR;
    u_strFromUTF8(nullptr, 0, nullptr, std::to_address(text.begin()), length, &status);
    return status != U_INVALID_CHAR_FOUND;
}

std::string encoding_of(std::string_view text, bool is_whole) {
    // uchardet doubts UTF-8 that has few accents, and rules out any with an emoji.
    if (is_utf8(text, is_whole)) return "UTF-8";
    const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), text.data(), text.size());
    uchardet_data_end(detector.get());
    const std::string name = uchardet_get_charset(detector.get());
    return name == "UHC" ? "windows-949" : name; // ICU's name for it
}

} // namespace

class TextDecoder::State {
public:
    State(ByteStream& bytes, const std::string& encoding) : bytes_(bytes) {
        if (!encoding.empty()) from_ = open_converter(encoding);
    }

    std::size_t read(std::span<char> buffer) {
        while (given_ == decoded_.size() && !ended_) decode_more();
        if (given_ == decoded_.size() && failure_) {
            std::rethrow_exception(std::exchange(failure_, nullptr));
        }
        const std::size_t count = decoded_.copy(buffer.data(), buffer.size(), given_);
        given_ += count;
        return count;
    }

    std::string assumed;

private:
    void decode_more() {
        raw_.clear();
        fetch(longest_character);
        if (from_.isNull() != 0 && !is_ascii()) choose();
        given_ = 0;
        from_.isNull() != 0 ? decoded_.swap(raw_) : convert();
        constexpr std::string_view mark = "\uFEFF";
        if (std::exchange(at_start_, false) && decoded_.starts_with(mark)) given_ = mark.size();
    }

    // Reads until so much is at hand, or the bytes end.
    void fetch(std::size_t wanted) {
        std::size_t size = raw_.size();
        raw_.resize(std::max(wanted, chunk_bytes));
        while (size < wanted && !ended_) {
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

    // Such text says nothing about the encoding, and reads the same in all that could follow it.
    [[nodiscard]] bool is_ascii() const {
        unsigned char bits = 0;
        for (const char byte : raw_) bits |= static_cast<unsigned char>(byte);
        return bits < 0x80;
    }

    void choose() {
        fetch(2 * chunk_bytes);
        const std::string name = encoding_of(raw_, ended_);
        from_ = find_converter(name);
        if (from_.isNull() != 0) throw base::Problem("error.unreadable_text.no_encoding");
        if (!name.starts_with("UTF-")) assumed = name;
    }

    void convert() {
        // No byte gives more than one character.
        decoded_.resize(longest_character * (raw_.size() + longest_character));
        const char* source = raw_.data();
        char* target = decoded_.data();
        UErrorCode status = U_ZERO_ERROR;
        ucnv_convertEx(to_.getAlias(), from_.getAlias(), &target, target + decoded_.size(), &source,
                       source + raw_.size(), pivot_.data(), &pivot_read_, &pivot_written_,
                       pivot_.data() + pivot_.size(), 0, static_cast<UBool>(ended_), &status);
        decoded_.resize(static_cast<std::size_t>(target - decoded_.data()));
        if (U_FAILURE(status) != 0)
            throw base::Problem("error.unreadable_text.decoding",
                                {{"detail", u_errorName(status)}});
    }

    ByteStream& bytes_;
    icu::LocalUConverterPointer from_; // Null while all is ASCII.
    icu::LocalUConverterPointer to_ = open_converter("UTF-8");
    std::array<UChar, 1024> pivot_{};
    UChar* pivot_read_ = pivot_.data();
    UChar* pivot_written_ = pivot_.data();
    std::string raw_;
    std::string decoded_; // Handed out up to `given_`.
    std::size_t given_ = 0;
    bool at_start_ = true;
    bool ended_ = false;
    std::exception_ptr failure_; // Thrown once the text before it has been handed out.
};

TextDecoder::TextDecoder(ByteStream& bytes, const std::string& encoding)
    : state_(std::make_unique<State>(bytes, encoding)) {}

TextDecoder::~TextDecoder() = default;

std::size_t TextDecoder::read(std::span<char> buffer) {
    return state_->read(buffer);
}

const std::string& TextDecoder::assumed_encoding() const {
    return state_->assumed;
}

std::string decode_text(std::string_view bytes, const std::string& encoding) {
    StringStream raw{std::string(bytes)};
    TextDecoder decoder(raw, encoding);
    std::string text;
    std::array<char, 4096> piece{};
    while (const std::size_t count = decoder.read(piece)) text.append(piece.data(), count);
    return text;
}

void check_encoding(const std::string& name) {
    if (!name.empty()) open_converter(name);
}

words::Message assumed_encoding_notice(std::string_view encoding, std::string_view way) {
    return {"error.assumed_encoding", {{"encoding", encoding}, {"way", way}}};
}

} // namespace tactix::base
