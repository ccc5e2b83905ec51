#include "base/text_decoder.hpp"
#include "support/streams.hpp"

#include <gtest/gtest.h>

#include <random>

namespace tactix::base {
namespace {

template <typename Unit>
std::string wide_bytes(std::basic_string_view<Unit> text, bool big_endian) {
    std::string bytes;
    for (const Unit unit : text) {
        for (std::size_t i = 0; i < sizeof unit; ++i) {
            bytes += static_cast<char>(unit >> (8 * (big_endian ? sizeof unit - 1 - i : i)));
        }
    }
    return bytes;
}

std::string decoded_in_steps(const std::string& bytes, std::size_t step,
                             const std::string& failure = {}) {
    test::TrickleStream raw(bytes, step, failure);
    TextDecoder decoder(raw);
    return test::drain(decoder);
}

TEST(TextDecoder, ReadsEveryUnicodeFormWithOrWithoutAMark) {
    const std::string text = "[Jürg ♘ 😀]\n";
    std::vector<std::string> forms{text, "\uFEFF" + text};
    for (const bool big_endian : {false, true}) {
        for (const std::size_t skipped : {0U, 1U}) {
            forms.push_back(wide_bytes(std::u16string_view(u"\uFEFF[Jürg ♘ 😀]\n").substr(skipped),
                                       big_endian));
            forms.push_back(wide_bytes(std::u32string_view(U"\uFEFF[Jürg ♘ 😀]\n").substr(skipped),
                                       big_endian));
        }
    }
    for (const std::string& form : forms) {
        for (const std::size_t step : {1U, 3U, 1000U})
            EXPECT_EQ(decoded_in_steps(form, step), text);
    }
}

TEST(TextDecoder, TakesWhatIsNotUtf8AsWindows1252) {
    EXPECT_EQ(decode_text("Br\xF6\xDFner \x93\x80\x94 and Zoë \xE9"), "Brößner “€” and Zoë é");
    EXPECT_EQ(decode_text("\xC0\xAF \xED\xA0\x80"), "À¯ í\u00A0€"); // Overlong; a surrogate.
    EXPECT_EQ(decode_text(""), "");
}

TEST(TextDecoder, ReplacesALoneSurrogate) {
    EXPECT_EQ(decode_text(std::string("\xFF\xFE\x00\xD8z\x00", 6)), "\uFFFDz");
}

TEST(TextDecoder, GivesAllTheTextBeforeAFailure) {
    EXPECT_EQ(decoded_in_steps("ab", 1, "cut"), "ab<cut>");
    EXPECT_EQ(decoded_in_steps("1. e4 é", 2, "cut"), "1. e4 é<cut>");
}

TEST(TextDecoder, RandomBytesGiveTheSameUtf8HoweverTheyArrive) {
    std::mt19937 random(1);
    for (int round = 0; round < 500; ++round) {
        std::string bytes = "text";
        for (auto left = random() % 40; left > 0; --left) bytes += static_cast<char>(random());
        const std::string text = decode_text(bytes);
        EXPECT_EQ(decoded_in_steps(bytes, 1 + random() % 5), text);
        EXPECT_EQ(decode_text(text), text);
    }
}

} // namespace
} // namespace tactix::base
