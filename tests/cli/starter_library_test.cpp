#include "support/puzzle_server.hpp"
#include "support/served.hpp"

#include <gtest/gtest.h>

#include <map>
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

    [[nodiscard]] std::vector<nlohmann::json> exported_puzzles() const {
        std::istringstream lines(run_tactix({"export", "--db", database}).out);
        std::vector<nlohmann::json> puzzles;
        for (std::string line; std::getline(lines, line);)
            puzzles.push_back(nlohmann::json::parse(line));
        return puzzles;
    }

    TempDir folder;
    std::string database = folder.path("t.db");
    std::string starter = source_path("samples/starter.jsonl.zst");
};

TEST_F(StarterLibrary, FillsANewSiteWithExplainedPuzzlesAndNoGames) {
    const int served = puzzles_served_with({"--starter", starter});
    const std::vector<nlohmann::json> puzzles = exported_puzzles();
    for (const nlohmann::json& puzzle : puzzles)
        ASSERT_TRUE(puzzle.contains("reasons_searched") && !puzzle.contains("sources")) << puzzle;
    EXPECT_EQ(served, std::ssize(puzzles));
    EXPECT_GE(served, 1500);
}

TEST_F(StarterLibrary, HasEnoughOfEachMainThemeAndOfEachLevel) {
    puzzles_served_with({"--starter", starter});
    std::map<std::string, int> of_theme;
    std::vector<int> ratings;
    for (const nlohmann::json& puzzle : exported_puzzles()) {
        for (const nlohmann::json& theme : puzzle.at("themes"))
            ++of_theme[theme.get<std::string>()];
        ratings.push_back(puzzle.at("rating").get<int>());
    }
    for (const char* theme : {"mateIn1", "mateIn2", "mateIn3", "fork", "pin", "skewer",
                              "discoveredAttack", "deflection", "attraction", "sacrifice",
                              "hangingPiece", "trappedPiece", "promotion", "backRankMate"})
        EXPECT_GE(of_theme[theme], 20) << theme;
    constexpr int band = 300;
    for (int from = 600; from < 2400; from += band) {
        const auto is_in_band = [&](int rating) { return rating >= from && rating < from + band; };
        EXPECT_GE(std::ranges::count_if(ratings, is_in_band), 20) << "rated from " << from;
    }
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
