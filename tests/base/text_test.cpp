#include "base/text.hpp"

#include <gtest/gtest.h>

#include <random>

namespace tactix::base {
namespace {

TEST(Text, PiecesJoinedByTheirSeparatorGiveTheTextBack) {
    std::mt19937 random(1);
    for (int round = 0; round < 500; ++round) {
        std::string text;
        for (auto length = random() % 12; length > 0; --length) text += "ab,"[random() % 3];
        text += ',';
        std::string joined;
        for (std::string_view rest = text; !rest.empty();) {
            const std::string_view piece = take_until(rest, ";,");
            EXPECT_EQ(piece.find(','), std::string_view::npos);
            joined += std::string(piece) + ',';
        }
        EXPECT_EQ(joined, text);
    }
}

TEST(Text, WordsAreNeverEmptyBeforeTheEnd) {
    std::string_view text = " \te2e4\r\n  e7e5 ";
    EXPECT_EQ(take_word(text), "e2e4");
    EXPECT_EQ(take_word(text), "e7e5");
    EXPECT_EQ(take_word(text), "");
    EXPECT_EQ(text, "");
}

TEST(Text, ANumberIsReadWholeOrNotAtAll) {
    EXPECT_EQ(parse_number<int>("-42"), -42);
    EXPECT_EQ(parse_number<double>("1.5e3"), 1500);
    for (const char* text : {"", " 1", "1 ", "1x", "1.5", "-1", "65536"}) {
        EXPECT_EQ(parse_number<std::uint16_t>(text), std::nullopt) << text;
    }
}

TEST(Text, OnlyAsciiChangesCaseOrCountsAsPlain) {
    EXPECT_EQ(lower_case("ZOË [A-Z]"), "zoË [a-z]");
    EXPECT_EQ(plain_ascii("a\x1b[0m ë and more", 8), "a?[0m ??");
}

} // namespace
} // namespace tactix::base
