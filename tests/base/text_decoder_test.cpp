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
    const std::string text = "[White \"Jürg ♘ 😀\"]\n";
    std::vector<std::string> forms{text, "\uFEFF" + text};
    for (const bool big_endian : {false, true}) {
        for (const std::size_t skipped : {0U, 1U}) {
            forms.push_back(wide_bytes(
                std::u16string_view(u"\uFEFF[White \"Jürg ♘ 😀\"]\n").substr(skipped), big_endian));
            forms.push_back(wide_bytes(
                std::u32string_view(U"\uFEFF[White \"Jürg ♘ 😀\"]\n").substr(skipped), big_endian));
        }
    }
    for (const std::string& form : forms) {
        for (const std::size_t step : {1U, 3U, 1000U})
            EXPECT_EQ(decoded_in_steps(form, step), text);
    }
}

std::string assumed_for(std::string bytes) {
    StringStream raw(std::move(bytes));
    TextDecoder decoder(raw);
    test::drain(decoder);
    return decoder.assumed_encoding();
}

TEST(TextDecoder, SaysWhatItAssumesUnlessThatIsUnicode) {
    const std::string western = "[Event \"Open\"]\n[White \"Br\xF6\xDFner \x8A\"]\n";
    EXPECT_EQ(decode_text(western), "[Event \"Open\"]\n[White \"Brößner Š\"]\n");
    EXPECT_EQ(assumed_for(western), "windows-1252");
    EXPECT_EQ(assumed_for("[White \"Brößner\"]"), "");
    EXPECT_EQ(assumed_for("1. e4"), "");
    EXPECT_EQ(decode_text(""), "");
}

TEST(TextDecoder, OneAccentAfterAnyAmountOfEnglishIsStillUtf8) {
    std::string prose;
    while (prose.size() < 100'000) prose += "and this is the end of the line for the king in the ";
    for (const std::size_t length : {0U, 500U, 32'767U, 65'535U, 100'000U}) {
        const std::string text = prose.substr(0, length) + "é" + prose;
        EXPECT_TRUE(decode_text(text) == text) << length;
    }
}

TEST(TextDecoder, ANamedEncodingIsObeyed) {
    EXPECT_EQ(decode_text("\xCD\xE8\xED\xE0", "windows-1251"), "Нина");
    EXPECT_EQ(decode_text("Ji\xF8\xED", "CP1250"), "Jiří");
    EXPECT_EQ(decode_text("a\xFF", "utf-8"), "a\uFFFD");
    for (const char* name : {"klingon", "../x", "/etc/passwd"})
        EXPECT_THROW(check_encoding(name), Error);
}

TEST(TextDecoder, ReplacesALoneSurrogate) {
    EXPECT_EQ(decode_text(std::string("\xFF\xFE\x00\xD8z\x00", 6), "UTF-16"), "\uFFFDz");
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
        const std::string encoding = std::array{"UTF-8", "UTF-16LE", "Big5", "cp1251"}[round % 4];
        const std::string text = decode_text(bytes, encoding);
        test::TrickleStream raw(bytes, 1 + random() % 5);
        TextDecoder decoder(raw, encoding);
        EXPECT_EQ(test::drain(decoder), text);
        EXPECT_EQ(decode_text(text, "UTF-8"), text);
    }
}

} // namespace
} // namespace tactix::base
