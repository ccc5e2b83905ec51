#include "support/pdf.hpp"
#include "support/run.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace tactix::test {
namespace {

using testing::IsSubstring;

class OwnPuzzles : public testing::Test {
protected:
    Outcome tactix(std::vector<std::string> arguments, std::string_view input = {}) const {
        arguments.insert(arguments.end(), {"--db", folder.path("tactix.db")});
        return run_tactix(arguments, {.input = std::string(input)});
    }

    static std::string ladder(const std::string& title, const std::string& moves) {
        return "[White \"" + title + "\"]\n[FEN \"7k/8/8/8/8/8/R7/1R4K1 w - - 0 1\"]\n" + moves +
               " *\n";
    }

    TempDir folder;
    const std::string coach = source_path("tests/formats/files/coach_fen_and_solution.pgn");
};

TEST_F(OwnPuzzles, TheCheckNamesFlawsAndChangesNothing) {
    const Outcome outcome =
        tactix({"import", "-", "--check", "--nodes", "20000", "-j1"},
               ladder("Exercise 7", "1. Ra7 Kg8 2. Rb8#") + ladder("Exercise 8", "1. Rb8+"));
    EXPECT_PRED_FORMAT2(IsSubstring, "Exercise 7 has a second solution, 1.Rb7.", outcome.out);
    EXPECT_PRED_FORMAT2(IsSubstring, "Exercise 8 has a better solution", outcome.out);
    tactix({"recheck", "--nodes", "20000", "-j1"});
    EXPECT_PRED_FORMAT2(IsSubstring, "1.Ra7 Kg8 2.Rb8#", tactix({"export", "--format", "pgn"}).out);
}

TEST_F(OwnPuzzles, AreReadFromATableAsExcelSavesIt) {
    tactix({"import", source_path("tests/formats/files/excel_windows_1252.csv")});
    const std::string all = tactix({"export", "--format", "jsonl"}).out;
    for (int number = 1; number <= 6; ++number)
        EXPECT_EQ(occurrences(all, "\"Défense " + std::to_string(number) + '"'), 1) << number;
}

TEST_F(OwnPuzzles, AKnownPositionLosesNoSolution) {
    tactix({"import", "-"}, "x,6k1/8/8/8/8/8/R7/1R4K1 b - - 0 1,g8h8 b1b7 h8g8 a2a8,900,,,,,");
    std::string edited = tactix({"export", "--format", "pgn"}).out;
    EXPECT_EQ(tactix({"import", "-"}, edited).out,
              "Imported 0 puzzles (1 already known, 0 lines skipped).\n");
    edited.replace(edited.find("2.Rb7 Kg8"), std::string::npos, "2.Rh2+ *");
    tactix({"import", "-"}, edited + '\n' + ladder("One", "1. Rb8+"));
    EXPECT_PRED_FORMAT2(IsSubstring, "Replaced 1 earlier puzzle",
                        tactix({"import", "-"}, ladder("One", "1. Ra7 Kg8 2. Rb8#")).err);
    const std::string all = tactix({"export", "--format", "pgn"}).out;
    EXPECT_EQ(occurrences(all, "[FEN "), 3);
    for (const char* const solution : {"2.Rb7", "2.Rh2+", "1.Ra7"})
        EXPECT_PRED_FORMAT2(IsSubstring, solution, all);
}

TEST_F(OwnPuzzles, AMoveToAvoidMakesAnExercise) {
    tactix({"import", "-"}, "3q2k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - am h3; id \"Look\";");
    const auto puzzle = nlohmann::json::parse(tactix({"export"}).out);
    EXPECT_EQ(puzzle["goal"], "avoid");
    EXPECT_EQ(puzzle["line"][0], "d1d8");
    EXPECT_EQ(puzzle["mistake"]["move"], "h2h3");
    EXPECT_PRED_FORMAT2(IsSubstring, "(1 already known",
                        tactix({"import", "-"}, tactix({"export", "--format", "pgn"}).out).out);
}

TEST_F(OwnPuzzles, MiningExercisesPointsToImport) {
    EXPECT_PRED_FORMAT2(IsSubstring, "give them to `tactix import`",
                        tactix({"mine", coach, "--engine", folder.mock_engine(), "-j1"}).err);
}

TEST_F(OwnPuzzles, AShortSheetSaysSoUnderItsWholeTitle) {
    tactix({"import", coach});
    std::string title;
    for (int word = 0; word < 16; ++word) title += "ЖЮШЩ ";
    const Outcome sheet = tactix({"export", "--format", "pdf", "--limit", "5", "--title", title});
    EXPECT_PRED_FORMAT2(IsSubstring, "Only 3 of the 5 puzzles", sheet.err);
    const std::vector<std::string> pages = page_texts(sheet.out);
    EXPECT_EQ(occurrences(pages.at(0), "ЖЮШЩ"), 16);
    EXPECT_PRED_FORMAT2(IsSubstring, "only 3 of the 5 puzzles asked for", pages.at(0));
    EXPECT_PRED_FORMAT2(IsSubstring, "White mates in two.", pages.at(0));
    EXPECT_PRED_FORMAT2(IsSubstring, "2.♕e7#", pages.at(1));
}

TEST_F(OwnPuzzles, TheEndingAsksForAnAnkiDeck) {
    tactix({"import", coach});
    EXPECT_EQ(tactix({"export", "-o", folder.path("deck.apkg")}).err, "Exported 3 puzzles.\n");
    EXPECT_TRUE(read_file(folder.path("deck.apkg")).starts_with("PK"));
}

} // namespace
} // namespace tactix::test
