#include "support/run.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace tactix::test {
namespace {

// A fork, and then a position in which e4 is no better than its rivals.
constexpr std::string_view sound_and_unsound =
    "aaaaa,q3k3/7p/8/3N4/8/8/PP4PP/6K1 b - - 0 1,h7h6 d5c7 e8d7 c7a8,1500,80,90,10,fork,\n"
    "bbbbb,rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1,g1f3 "
    "d7d5,1500,80,90,10,fork,\n";

TEST(Verify, ChecksFilesAndDatabasesAlike) {
    const TempDir folder;
    const std::string file = folder.write("puzzles.csv", sound_and_unsound);
    const Outcome of_file = run_tactix({"verify", file, "--nodes", "20000", "--jobs", "2"});
    EXPECT_EQ(of_file.status, 0) << of_file.err;
    EXPECT_NE(of_file.out.find("does not win"), std::string::npos) << of_file.out;
    EXPECT_TRUE(of_file.out.ends_with("1 of 2 puzzles sound (50.0%).\n")) << of_file.out;

    const std::string database = folder.path("tactix.db");
    ASSERT_EQ(run_tactix({"import", file, "--db", database}).status, 0);
    EXPECT_EQ(run_tactix({"verify", "--db", database, "--nodes", "20000"}).out, of_file.out);
}

TEST(Verify, TakesASampleOrOnlyLongerPuzzles) {
    const TempDir folder;
    const std::string file = folder.write("puzzles.csv", sound_and_unsound);
    for (const char* flag : {"--sample=1", "--min-moves=2"}) {
        const Outcome outcome =
            run_tactix({"verify", file, flag, "--json", "--engine", folder.mock_engine()});
        EXPECT_EQ(nlohmann::json::parse(outcome.out)["checked"], 1) << flag;
    }
}

TEST(Verify, NeverCallsAnUncheckedPuzzleSound) {
    const TempDir folder;
    const Outcome outcome = run_tactix({"verify", folder.write("puzzles.csv", sound_and_unsound),
                                        "--engine", folder.mock_engine("--fault crash")});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.out, "");
    EXPECT_NE(outcome.err.find("was not checked"), std::string::npos) << outcome.err;
}

} // namespace
} // namespace tactix::test
