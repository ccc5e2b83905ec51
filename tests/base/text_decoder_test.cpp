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

TEST(TextDecoder, ReadsUtf8AndEveryUnicodeFormThatHasAMark) {
    const std::string text = "[White \"Jürg ♘ 😀\"]\n";
    std::vector<std::string> forms{text, "\uFEFF" + text};
    for (const bool big_endian : {false, true}) {
        forms.push_back(wide_bytes<char16_t>(u"\uFEFF[White \"Jürg ♘ 😀\"]\n", big_endian));
        forms.push_back(wide_bytes<char32_t>(U"\uFEFF[White \"Jürg ♘ 😀\"]\n", big_endian));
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
    const std::string western = "[Event \"Open\"]\n[White \"Br\xF6\xDFner \x96 J\xFCrg\"]\n";
    EXPECT_EQ(decode_text(western), "[Event \"Open\"]\n[White \"Brößner – Jürg\"]\n");
    EXPECT_EQ(assumed_for(western), "WINDOWS-1252");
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

TEST(TextDecoder, ATableWithHardlyAWordIsReadAsExcelSavedIt) {
    std::string windows = "FEN;Solution;Title\r\n";
    std::string unicode = windows;
    for (int row = 1; row <= 300; ++row) {
        const std::string start = "8/5pk1/R5pp/pr6/8/1P4P1/3K3P/8 b - - 0 41;Rxb3;D";
        const std::string end = "fense " + std::to_string(row) + "\r\n";
        windows.append(start).append("\xE9").append(end);
        unicode.append(start).append("é").append(end);
        if (row > 6 && row < 300) continue;
        EXPECT_EQ(decode_text(windows), unicode);
        EXPECT_EQ(decode_text(unicode), unicode);
    }
}

TEST(TextDecoder, ReadsOtherScriptsAndTakesANulForNoSignOfUtf16) {
    EXPECT_EQ(decode_text("[White \"\xC2\xE5\xF2\xF0\xEE\xE2\xE0, \xCD\xE8\xED\xE0\"]"),
              "[White \"Ветрова, Нина\"]");
    EXPECT_EQ(decode_text("\271\351\300\314\040\265\316\276\356\274\255\040\300\314\261\342\264\302"
                          "\040\271\256\301\246\300\324\264\317\264\331\056\040\264\331\300\275\040"
                          "\274\366\270\246\040\303\243\276\306\040\272\270\274\274\277\344\056"),
              "백이 두어서 이기는 문제입니다. 다음 수를 찾아 보세요.");
    const std::string with_nul("8/8 w - - bm Qb3;\0\n", 19);
    EXPECT_EQ(decode_text(with_nul), with_nul);
}

TEST(TextDecoder, AnEmojiIsUtf8) {
    for (const std::string text : {"😀", "[Event \"🏆 Défense\"]\n"})
        EXPECT_EQ(decode_text(text), text);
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
