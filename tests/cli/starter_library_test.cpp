#include "support/puzzle_server.hpp"
#include "support/served.hpp"

#include <gtest/gtest.h>

#include <sstream>

namespace tactix::test {
namespace {

class StarterLibrary : public testing::Test {
protected:
    int puzzles_served_with(std::vector<std::string> flags) {
        flags.emplace_back("--no-engine");
        const Served served(serve_command(database, flags));
        return ApiClient(served.port).get("/status").body["puzzles"];
    }

    TempDir folder;
    std::string database = folder.path("t.db");
    std::string starter = source_path("samples/starter.jsonl.zst");
};

TEST_F(StarterLibrary, FillsANewSiteWithExplainedPuzzlesAndNoGames) {
    const int served = puzzles_served_with({"--starter", starter});
    std::istringstream lines(run_tactix({"export", "--db", database}).out);
    int exported = 0;
    for (std::string line; std::getline(lines, line); ++exported) {
        const auto puzzle = nlohmann::json::parse(line);
        ASSERT_TRUE(puzzle.contains("reasons_searched") && !puzzle.contains("sources")) << line;
    }
    EXPECT_EQ(served, exported);
    EXPECT_GT(served, 100);
}

TEST_F(StarterLibrary, IsLeftOutOnRequestAndFromASiteInUse) {
    EXPECT_EQ(puzzles_served_with({"--starter", starter, "--no-starter"}), 0);
    run_tactix({"import", "-", "--db", database}, {.input = lichess_rows(2)});
    EXPECT_EQ(puzzles_served_with({"--starter", starter}), 2);
}

TEST_F(StarterLibrary, ADamagedOneAddsNothing) {
    const std::string damaged = folder.write("damaged.csv", lichess_rows(2) + "row,of,nonsense\n");
    const Outcome outcome = Running(serve_command(database, {"--starter", damaged})).wait();
    EXPECT_EQ(outcome.status, 1);
    EXPECT_NE(outcome.err.find("damaged.csv: line 4"), std::string::npos) << outcome.err;
    EXPECT_EQ(puzzles_served_with({}), 0);
}

} // namespace
} // namespace tactix::test
