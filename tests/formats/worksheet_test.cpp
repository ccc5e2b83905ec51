#include "formats/worksheet.hpp"

#include "records.hpp"
#include "support/pdf.hpp"

#include <gtest/gtest.h>

namespace tactix::formats {
namespace {

using test::occurrences;
using test::page_texts;
using test::poppler;

TEST(Worksheet, HasSixDiagramsAPageAndThenEveryAnswerEasiestFirst) {
    std::mt19937 random(9);
    std::vector<puzzle::Record> records(20);
    for (puzzle::Record& record : records) record = test::random_record(random);
    const std::vector<std::string> pages = page_texts(to_worksheet(records, {}));
    ASSERT_GT(pages.size(), 5U);
    std::string key;
    for (std::size_t page = 0; page < pages.size(); ++page) {
        const int diagrams = page < 3 ? 6 : page == 3 ? 2 : 0;
        EXPECT_EQ(occurrences(pages[page], "White to ") + occurrences(pages[page], "Black to "),
                  diagrams);
        EXPECT_EQ(occurrences(pages[page], "Answer key"), diagrams == 0 ? 1 : 0);
        if (diagrams == 0) key += pages[page];
    }
    std::ranges::sort(records, {}, [](const puzzle::Record& one) { return one.puzzle.rating; });
    std::size_t place = 0;
    for (const puzzle::Record& record : records) {
        place = key.find(record.puzzle.id, place);
        ASSERT_NE(place, std::string::npos) << record.puzzle.id;
    }
}

TEST(Worksheet, KeepsTheSolutionOffTheSheetAndNamesAsText) {
    const auto pages = page_texts(to_worksheet({test::sacrifice_record()}, {.title = "<i>Ü&(\n)"}));
    ASSERT_EQ(pages.size(), 2U);
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "<i>Ü&( )", pages[0]);
    EXPECT_PRED_FORMAT2(testing::IsNotSubstring, "Nxd5", pages[0]);
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "16.Nxd5 (16.f4 e4 17.Bb1) 16...Nxd5", pages[1]);
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "=SUM(A1) <b>\"O'Neil\", \\ {x} смит", pages[1]);
}

TEST(Worksheet, GivesALongerLanguageItsRoom) {
    std::string nine_lines;
    for (int count = 0; count < 100; ++count) nine_lines += "word ";
    const words::Language wordy("sv", {{"sheet.source", nine_lines + "ände"}}, &words::english());
    const auto pages = page_texts(to_worksheet({test::sacrifice_record()}, {.locale = {&wordy}}));
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "ände", pages.at(1));
}

TEST(Worksheet, ShowsTheSolversSideOnEitherPaper) {
    const puzzle::Record black =
        test::only_record("x,r5k1/8/8/8/8/8/1P3PPP/6K1 w - - 0 9,b2b3 a8a1,800,,,,mate,");
    const std::string letter = to_worksheet({black}, {.paper = Paper::letter});
    const std::string a4 = to_worksheet({test::sacrifice_record()}, {});
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "1 2 3 4 5 6 7 8 h g f e", page_texts(letter)[0]);
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "8 7 6 5 4 3 2 1 a b c d", page_texts(a4)[0]);
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "(letter)", poppler(letter, {"pdfinfo", "-"}));
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "(A4)", poppler(a4, {"pdfinfo", "-"}));
}

} // namespace
} // namespace tactix::formats
