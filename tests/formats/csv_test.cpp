#include "formats/csv.hpp"
#include "formats/text.hpp"

#include "base/error.hpp"
#include "puzzle/solution_text.hpp"
#include "records.hpp"
#include "support/streams.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

namespace tactix::formats {
namespace {

const std::string two_mates_fen = "6k1/p4ppp/8/8/8/8/5PPP/2RR2K1 b - - 0 30";
const std::string mate_row =
    "00a1B," + two_mates_fen + ",a7a6 d1d8,1542,75,93,2090,mate mateIn1,https://lichess.org/x#59";
const std::string nine_names =
    "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl";

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
        text.replace(at, from.size(), to);
    }
    return text;
}

std::string utf16_of(std::string_view ascii) {
    std::string text = "\xFF\xFE";
    for (const char symbol : ascii) text += {symbol, '\0'};
    return text;
}

TEST(LichessCsv, KeepsWhatARowSaysAndAcceptsEveryMateInOne) {
    const puzzle::Record record = test::only_record(mate_row);
    EXPECT_EQ(puzzle::encode_solution(record.puzzle.solution), "d1d8,c1c8");
    EXPECT_EQ(record.listing, (puzzle::Listing{"00a1B", 93, 2090, "https://lichess.org/x#59", ""}));
    EXPECT_EQ(to_csv_row(record), replaced(mate_row, "00a1B", record.puzzle.id) + ",\n");
}

TEST(LichessCsv, ReadsEveryFormAlike) {
    const std::string table = nine_names + '\n' + mate_row + '\n';
    const std::string forms[] = {
        table,
        mate_row + ",",
        mate_row + ",,2026-01-05",
        nine_names + ",OpeningTags,DailyDate\n" + mate_row + ",,2026-01-05",
        "\xEF\xBB\xBF" + replaced(table, "\n", "\r\n"),
        replaced(table, "\n", "\r"),
        utf16_of(replaced(table, ",", "\t")),
        "sep=;\n" + replaced(replaced(table, ",", ";"), "1542", "1542,0") + ";;;;\n",
        replaced(mate_row, ",", ";"),
        '"' + replaced(mate_row, ",", "\",\"") + '"',
        replaced(table, ",", " , "),
        "# a note\n\n" + table + "  \n" + nine_names,
        replaced(table, "PuzzleId,FEN", "puzzle id,Fen"),
        replaced(table, "- -", "\u2013\u00A0\u2013"),
        replaced(replaced(table, "1542", "\"1,542\""), "2090", "2.090"),
        replaced(table, "mate mateIn1", "\"mate\nmateIn1\""),
        "Moves,Note,GameUrl,Themes,NbPlays,Popularity,RatingDeviation,Rating,FEN,PuzzleId\n"
        "a7a6 d1d8,x,https://lichess.org/x#59,mate mateIn1,2090,93,75,1542," +
            two_mates_fen + ",00a1B",
    };
    const puzzle::Record expected = test::only_record(mate_row);
    for (const std::string& form : forms) EXPECT_TRUE(test::only_record(form) == expected) << form;
}

TEST(LichessCsv, ComputesBlankRatingsAndThemes) {
    for (const std::string& form : {"x," + two_mates_fen + ",a7a6 d1d8,,,,,,",
                                    "x," + two_mates_fen + ",a7a6 d1d8,n/a,#N/A,NULL,NaN,,",
                                    "FEN,Moves,Rating\n" + two_mates_fen + ",a6 Rd8,#N/A",
                                    "FEN,Moves\n" + two_mates_fen + ",a7a6 d1d8"}) {
        const puzzle::Puzzle puzzle = test::only_record(form).puzzle;
        EXPECT_TRUE(puzzle.themes.contains(puzzle::Theme::back_rank_mate));
        EXPECT_LT(puzzle.rating, 1200);
        EXPECT_EQ(puzzle.rd, 350);
    }
}

TEST(LichessCsv, SkipsABadRowWithItsLineAndCause) {
    const std::tuple<std::string, std::string, std::string> faults[] = {
        {"d1d8", "d1e8", "d1e8 is illegal in 6k1/5ppp/p7/"},
        {"d1d8", "Rd8#", "\"Rd8#\" is not a move in UCI form"},
        {"a7a6 d1d8", "", "no moves"},
        {"a7a6 d1d8", "a7a6", "no move for the solver"},
        {"d1d8", "d1d2 a6a5", "end on the opponent's a6a5"},
        {"6k1", "8", "exactly one king"},
        {"1542", "hard", "Rating \"hard\" is not a number from 100 to 5000"},
        {"1542", "\x1b[2J", "Rating \"[2J\""},
        {"1542", "1,542", "the row has 10 columns, more than 9"},
        {",1542,75,93,2090,mate mateIn1,https://lichess.org/x#59", "", "3 of at least 8 columns"},
        {"mate mateIn1", "\"mate", "a quote is never closed"},
        {"x#59", std::string(max_row_bytes + 5 - mate_row.size(), 'x'), "longer than 16384 bytes"},
    };
    for (const auto& [from, to, cause] : faults) {
        const auto entries = test::read_entries(
            fmt::format("{}\n\n{}\n{}", nine_names, replaced(mate_row, from, to), mate_row));
        ASSERT_EQ(entries.size(), 2U) << cause;
        ASSERT_FALSE(entries[0].record) << cause;
        EXPECT_EQ(entries[0].line, 3U);
        EXPECT_PRED_FORMAT2(testing::IsSubstring, cause, in_english(entries[0].record.error()));
        EXPECT_EQ(entries[1].line, 4U);
        EXPECT_TRUE(entries[1].record);
    }
}

TEST(LichessCsv, GivesUpOnFilesOfAnotherKind) {
    std::string notes;
    for (int line = 0; line < max_leading_lines; ++line) notes += "a note\n";
    EXPECT_TRUE(test::read_entries(notes + mate_row).back().record);
    EXPECT_THROW(test::read_entries(notes + "one more\n" + mate_row), base::Error);
    EXPECT_THROW(test::read_entries("[Event \"Club\"]\n1. e4 *\n"), base::Error);
    EXPECT_THROW(test::read_entries("[\n{\"fen\": 1}\n]\n"), base::Error);
}

TEST(LichessCsv, TextStaysText) {
    puzzle::Record record = test::only_record(mate_row);
    record.listing->openings = test::awkward_name;
    record.listing->game_url = "@x";
    const std::string row = to_csv_row(record);
    EXPECT_TRUE(row.ends_with(",'@x,\"'=SUM(A1) <b>\"\"O'Neil\"\", \\ {x} смит\"\n")) << row;
    EXPECT_EQ(test::only_record(row).listing->openings, printable(test::awkward_name));
}

TEST(Csv, AnyCellComesBack) {
    std::mt19937 random(7);
    std::vector<std::string> cells;
    for (int round = 0; round < 2000; ++round) {
        std::string text;
        while (random() % 6 != 0) text += "=+-@',;\" \n\ta"[random() % 12];
        text += 'z';
        text.erase(0, text.find_first_not_of(" \n\t"));
        ASSERT_TRUE(split_cells("a," + text_cell(text) + ",b", ',', cells));
        ASSERT_EQ(cells.size(), 3U);
        EXPECT_EQ(cell_text(cells[1]), text);
        EXPECT_NE(cells[1].find_first_of("=+-@"), 0U);
    }
}

TEST(Csv, ReadsNumbersAsSpreadsheetsWriteThem) {
    for (const char* const cell : {"1542", "1542.0", "1542,00", "1,542", "1.542", "1 542", "1'542",
                                   "1,542.0", "1.542,0", "1.542E+03", "1,542e3"}) {
        EXPECT_EQ(cell_number(cell, rating_range), 1542) << cell;
    }
    EXPECT_EQ(cell_number("75.125", rd_range), 75.125);
    EXPECT_EQ(cell_number("1,234,567", count_range), 1'234'567);
    for (const char* const cell : {"15,42", "inf", "#N/A", "ca. 1542", "1542x", "99", "-1542"}) {
        EXPECT_EQ(cell_number(cell, rating_range), std::nullopt) << cell;
    }
}

TEST(LineReader, FindsLineEndsAcrossReads) {
    test::TrickleStream bytes("a\r\n\r\nlong line\rb\nc", 1);
    LineReader lines(bytes, 4);
    for (const char* const line : {"a", "", "long ", "b", "c"}) EXPECT_EQ(lines.next(), line);
    EXPECT_EQ(lines.number(), 5U);
    EXPECT_EQ(lines.next(), std::nullopt);
}

} // namespace
} // namespace tactix::formats
