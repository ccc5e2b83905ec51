#include "support/run.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace tactix::test {
namespace {

class ExerciseCommands : public testing::Test {
protected:
    Outcome tactix(std::vector<std::string> arguments, const RunOptions& options = {}) const {
        arguments.insert(arguments.end(), {"--db", folder.path("tactix.db")});
        return run_tactix(arguments, options);
    }

    static std::string file(const std::string& name) {
        return source_path("tests/exercises/files/" + name);
    }

    TempDir folder;
};

TEST_F(ExerciseCommands, ImportSaysWhatItAssumed) {
    EXPECT_EQ(tactix({"import", file("opponent_moves_first.pgn")}).out,
              "Imported 5 puzzles (0 already known, 0 lines skipped).\n"
              "In 4 puzzles, the first move is the opponent's, and the other side solves.\n");
    const auto totals =
        nlohmann::json::parse(tactix({"import", file("saving_combinations_as_wins.pgn"), "--json",
                                      "--check", "--nodes", "50000"})
                                  .out);
    EXPECT_EQ(totals["assumed"][0]["kind"], "draw_to_hold");
    EXPECT_EQ(totals["assumed"][0]["count"], 3);
    EXPECT_PRED_FORMAT2(testing::IsNotSubstring, "does not win", totals["findings"].dump());
}

TEST_F(ExerciseCommands, AnEngineThatFailsCostsOnlyWhatNeedsIt) {
    const Outcome outcome = tactix({"import", file("positions_without_solutions.pgn"), "--engine",
                                    folder.mock_engine("--fault crash")});
    EXPECT_TRUE(outcome.out.starts_with("Imported 1 puzzle (0 already known, 1 line skipped)."));
    EXPECT_PRED_FORMAT2(testing::IsSubstring, ":10: skipped: the engine", outcome.err);
}

TEST_F(ExerciseCommands, MendPutsRightWhatWasStoredWrongly) {
    const auto stored = [](std::string_view fen, std::string_view rest) {
        return R"({"setup": "0000", "fen": ")" + std::string(fen) + "\", " + std::string(rest) +
               "}\n";
    };
    tactix(
        {"import", "-"},
        {.input = stored("8/8/3Q4/2p1B3/2K1k3/3R4/8/8 b - - 0 1",
                         R"("line": ["d6f8"], "goal": "win", "author": {"title": "Key"})") +
                  stored("2k3rr/8/pQ2p3/2p5/2Pq2n1/3P3P/PP3N2/4RRK1 b - - 0 35",
                         R"("line": ["b6e6", "c8d8", "e6e7", "d8c8", "e7e6"], "goal": "hold")")});
    const std::string before = tactix({"export"}).out;
    EXPECT_PRED_FORMAT2(testing::IsSubstring,
                        R"(Key: "White to move" becomes "White to mate in 2")",
                        tactix({"mend", "--dry-run"}).out);
    EXPECT_EQ(tactix({"export"}).out, before);
    EXPECT_TRUE(tactix({"mend"}).err.find("Mended 2 of 2 puzzles.") != std::string::npos);
    EXPECT_EQ(tactix({"export", "--goal", "hold"}).out, "");
    const auto mate = nlohmann::json::parse(tactix({"export", "--goal", "mate"}).out);
    EXPECT_EQ(mate["author"]["title"], "Key");
    EXPECT_EQ(tactix({"mend"}).out, "");

    const Outcome refused = tactix({"mend", "--turn", mate["id"]});
    EXPECT_EQ(refused.status, 1);
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "the other side is mated", refused.err);
    EXPECT_EQ(tactix({"mend", "--turn"}).status, 2);
}

} // namespace
} // namespace tactix::test
