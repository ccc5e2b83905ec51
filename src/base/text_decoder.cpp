#include "base/text_decoder.hpp"

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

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

icu::LocalUConverterPointer open_converter(const std::string& name) {
    UErrorCode status = U_ZERO_ERROR;
    // ICU would take a name with a path in it for a file to load.
    const bool plain = name.find_first_of("/\\,") == std::string::npos;
    icu::LocalUConverterPointer converter(plain ? ucnv_open(name.c_str(), &status) : nullptr);
    if (converter.isNull() != 0) {
        throw Error("\"{}\" is not an encoding, as UTF-8 and windows-1250 are",
                    plain_ascii(name, 40));
    }
    return converter;
}

std::string choose_encoding(std::string_view text) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    // ICU is sure of UTF-8 only after four accents, and a file may have one.
    const std::string sample = fmt::format("{0}{0}{0}{0}", text);
    ucsdet_setText(detector.getAlias(), sample.data(), static_cast<int>(sample.size()), &status);
    const UCharsetMatch* const match = ucsdet_detect(detector.getAlias(), &status);
    if (match == nullptr) throw Error("its encoding cannot be told: name it, or save it as UTF-8");
    return ucsdet_getName(match, &status);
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
        return bits < 0x80 && (!at_start_ || raw_.find('\0') == std::string::npos);
    }

    void choose() {
        fetch(2 * chunk_bytes);
        // A character that is cut in two would count against its encoding.
        std::string_view sample = raw_;
        while (!ended_ && sample.size() > chunk_bytes && (sample.back() & 0x80) != 0)
            sample.remove_suffix(1);
        // The ASCII before it shows the language.
        const std::string before = decoded_.substr(0, 1024);
        const std::string name = choose_encoding(before + std::string(sample));
        from_ = open_converter(name);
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
        if (U_FAILURE(status) != 0) throw Error("its text is unreadable ({})", u_errorName(status));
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

std::string assumed_encoding_notice(std::string_view encoding, std::string_view how) {
    return fmt::format("it is not Unicode, and {} was assumed. If names look wrong, {}", encoding,
                       how);
}

} // namespace tactix::base
