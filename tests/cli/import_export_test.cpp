#include "support/run.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <sstream>

namespace tactix::test {
namespace {

class ImportExport : public testing::Test {
protected:
    static constexpr std::string_view rows =
        "mate1,6k1/p4ppp/8/8/8/8/5PPP/2RR2K1 b - - 0 30,a7a6 d1d8,700,80,90,5,mate mateIn1,\n"
        "fork1,r3k3/7p/8/3N4/8/8/P7/4K3 b - - 0 1,h7h6 d5c7 e8d7 c7a8,1200,80,90,5,fork master,\n"
        "fork2,r3k3/7p/8/3N4/8/8/P7/4K3 b - - 0 1,h7h5 d5c7 e8d7 c7a8,1400,80,90,5,fork short,\n";
    static constexpr std::string_view branching =
        R"({"fen": "r3k3/7p/8/3N4/8/8/P7/4K3 b - - 0 1", "setup": "a8b8", "line": ["d5f6"],)"
        R"( "accepted": [["d5f6", "d5c7"]], "rating": 2000})";

    Outcome tactix(std::vector<std::string> arguments, std::string_view input = {},
                   std::string_view database = "tactix.db") const {
        arguments.insert(arguments.end(), {"--db", folder.path(database)});
        return run_tactix(arguments, {.input = std::string(input)});
    }

    // The ratings tell the puzzles apart.
    [[nodiscard]] std::multiset<int> exported(std::vector<std::string> filters) const {
        filters.insert(filters.begin(), "export");
        std::istringstream lines(tactix(filters).out);
        std::multiset<int> ratings;
        for (std::string line; std::getline(lines, line);) {
            ratings.insert(nlohmann::json::parse(line)["rating"].get<int>());
        }
        return ratings;
    }

    // A shell command, run in the folder.
    void shell(const std::string& script) const {
        const std::string command = fmt::format("cd '{}' && {}", folder.path(), script);
        ASSERT_EQ(Running({"/bin/sh", "-c", command}).wait().status, 0);
    }

    TempDir folder;
};

TEST_F(ImportExport, ReportsBadRowsAndAddsNothingTwice) {
    const std::string file = folder.write("club.csv", std::string(rows) + "bad,8/8,e2e4,,,,,,\n");
    const Outcome first = tactix({"import", file, folder.path("absent.csv")});
    EXPECT_EQ(first.status, 0);
    EXPECT_EQ(first.out, "Imported 3 puzzles (0 already known, 1 line skipped).\n");
    for (const char* const part : {"club.csv:4: skipped: bad FEN", "absent.csv"}) {
        EXPECT_PRED_FORMAT2(testing::IsSubstring, part, first.err);
    }
    const Outcome again = tactix({"import", "--json", "-"},
                                 "x,6k1/p4ppp/8/8/8/8/5PPP/2RR2K1 b,a7a6 d1d8,999,,,,mate,");
    EXPECT_EQ(again.out, "{\"imported\":0,\"known\":1,\"skipped\":0}\n");
    EXPECT_EQ(exported({}), (std::multiset{700, 1200, 1400}));
}

TEST_F(ImportExport, FailsWhenNothingIsUsable) {
    EXPECT_EQ(tactix({"import", "-"}).status, 1);
    const Outcome games = tactix({"import", "-"}, "[Event \"Club\"]\n\n1. e4 *\n");
    EXPECT_EQ(games.status, 1);
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "give it to `tactix mine`", games.err);
}

TEST_F(ImportExport, KeepsTheWholeRowsOfATruncatedArchive) {
    folder.write("rows.csv", rows.substr(0, rows.size() - 1));
    shell("gzip -c rows.csv | head -c -4 > cut.csv.gz");
    const Outcome outcome = tactix({"import", folder.path("cut.csv.gz")});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "cut.csv.gz: ", outcome.err);
    EXPECT_EQ(exported({}), (std::multiset{700, 1200}));
}

TEST_F(ImportExport, MinedPuzzlesSurviveTheRoundTrip) {
    const std::string game = "[White \"=1+1 <i>\\\"\"]\n[Black \"Marrow\"]\n\n"
                             "1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 Bxd1 6. Bxf7+ *\n";
    ASSERT_EQ(
        tactix({"mine", "-", "--effort", "quick", "--player", "Marrow", "--goals", "mate"}, game)
            .status,
        0);
    tactix({"import", "-"}, rows);
    const std::string text = tactix({"export"}).out;
    for (const char* const part : {R"("mark":"allowed")", R"("engine":"Stockfish)", "=1+1 <i>",
                                   R"("score":{"mate":2})", R"("lichess":{"id":"fork1")"}) {
        EXPECT_PRED_FORMAT2(testing::IsSubstring, part, text);
    }
    ASSERT_EQ(tactix({"import", "-"}, text, "copy.db").err, "");
    EXPECT_EQ(tactix({"export"}, "", "copy.db").out, text);
    EXPECT_EQ(exported({"--mark", "allowed"}).size(), 1U);
    EXPECT_EQ(exported({"--mark", "missed"}).size(), 0U);
}

TEST_F(ImportExport, Filters) {
    tactix({"import", "-"}, rows);
    tactix({"import", "-", "--collection", "Club"}, branching);
    EXPECT_EQ(exported({"--theme", "fork", "--max-rating", "1999"}), (std::multiset{1200, 1400}));
    EXPECT_EQ(exported({"--theme", "fork", "--theme", "short"}), std::multiset{1400});
    EXPECT_EQ(exported({"--min-rating", "1200", "--max-rating", "1399"}), std::multiset{1200});
    EXPECT_EQ(exported({"--min-moves", "2"}), (std::multiset{1200, 1400}));
    EXPECT_EQ(exported({"--max-moves", "1"}), (std::multiset{700, 2000}));
    EXPECT_EQ(exported({"--collection", "Club"}), std::multiset{2000});
    EXPECT_EQ(exported({"--collection", "1"}), std::multiset{2000});
    EXPECT_EQ(tactix({"export", "--collection", "School"}).status, 1);

    std::set<std::multiset<int>> choices;
    for (int seed = 0; seed < 6; ++seed) {
        const auto chosen = exported({"--limit", "2", "--seed", std::to_string(seed)});
        EXPECT_EQ(chosen.size(), 2U);
        choices.insert(chosen);
    }
    EXPECT_GT(choices.size(), 1U);
}

TEST_F(ImportExport, UnsharedCollectionsLeaveOnlyWhenAsked) {
    tactix({"import", "-", "--collection", "Mine"}, branching);
    shell("sqlite3 tactix.db 'UPDATE collections SET shared = 0'");
    EXPECT_EQ(exported({}), std::multiset<int>{});
    EXPECT_EQ(exported({"--private"}), std::multiset{2000});
}

TEST_F(ImportExport, CsvLeavesOutAlternativesButNotSeveralMates) {
    tactix({"import", "-"}, std::string(rows) + std::string(branching));
    const Outcome outcome = tactix({"export", "--format", "csv"});
    EXPECT_EQ(std::ranges::count(outcome.out, '\n'), 4);
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "Left out 1 puzzle with alternatives", outcome.err);
}

TEST_F(ImportExport, TheOutputsNameChoosesTheFormatAndAFailureLeavesItAlone) {
    tactix({"import", "-"}, rows);
    const std::string sheet = folder.path("sheet.PDF");
    ASSERT_EQ(tactix({"export", "-o", sheet}).status, 0);
    const std::string written = read_file(sheet);
    EXPECT_TRUE(written.starts_with("%PDF"));
    EXPECT_EQ(tactix({"export", "-o", sheet, "--theme", "pin"}).status, 1);
    EXPECT_EQ(read_file(sheet), written);
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "cannot write /dev/full: No space left",
                        tactix({"export", "-o", "/dev/full"}).err);
}

TEST_F(ImportExport, RefusesWrongUsage) {
    tactix({"import", "-"}, rows);
    const std::vector<std::string> wrong[] = {
        {"export", "--theme", "forks"},
        {"export", "--min-rating", "1500", "--max-rating", "1000"},
        {"export", "--seed", "1"},
        {"export", "--title", std::string(201, 'x')},
        {"export", "-o", folder.path("tactix.db")},
        {"import", "-", "--collection", ""},
    };
    for (const auto& arguments : wrong) EXPECT_EQ(tactix(arguments).status, 2) << arguments[1];
    EXPECT_EQ(exported({}).size(), 3U);
}

TEST_F(ImportExport, AWorksheetHasALimit) {
    tactix({"import", "-"}, branching);
    shell("sqlite3 tactix.db 'INSERT INTO puzzles (id, rating, rd, themes, moves, in_library, fen,"
          " setup, solution) SELECT value, rating, rd, themes, moves, 1, fen, setup, solution"
          " FROM puzzles, generate_series(1, 1200)'");
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "at most 1200 puzzles",
                        tactix({"export", "--format", "pdf"}).err);
}

TEST_F(ImportExport, ShowTakesEitherId) {
    tactix({"import", "-"}, rows);
    const Outcome listed = tactix({"show", "mate1"});
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "Solution  31.Rd8# (31.Rc8#)\n", listed.out);
    EXPECT_EQ(tactix({"show", listed.out.substr(std::string_view("Puzzle ").size(), 12)}).out,
              listed.out);
    EXPECT_EQ(tactix({"show", "nothing"}).status, 1);
}

} // namespace
} // namespace tactix::test
