#include "support/run.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

namespace tactix::test {
namespace {

TEST(OwnGames, MiningEndsWithTheFindingsAndExportWritesTheGames) {
    const TempDir folder;
    const std::string database = folder.path("own.db");
    std::string games;
    for (int month = 1; month <= 10; ++month) {
        games += fmt::format("[White \"Ada\"]\n[Date \"2025.{:02}.01\"]\n\n"
                             "1. f3 e5 2. g4 {{[%clk 0:01:05]}} Qh4# 0-1\n\n",
                             month);
    }
    const Outcome mined = run_tactix(
        {"mine", "-", "--player", "ada", "--db", database, "--engine", folder.mock_engine()},
        {.input = games});
    EXPECT_TRUE(mined.out.ends_with("  You allowed a forced mate in 10 of 10 games.\n"))
        << mined.out;

    const Outcome exported = run_tactix({"export", "--games", "--limit", "2", "--db", database});
    EXPECT_EQ(exported.err, "Exported 2 games.\n");
    for (const char* part : {"2025.10.01", "2. g4 $4", "[%eval #-1] [%clk 0:01:05]"})
        EXPECT_NE(exported.out.find(part), std::string::npos) << exported.out;
    EXPECT_EQ(run_tactix({"games", "-"}, {.input = exported.out}).out,
              "2 games read, 8 plies, 0 skipped\n");
    EXPECT_EQ(run_tactix({"export", "--games", "--format", "csv", "--db", database}).status, 2);
}

} // namespace
} // namespace tactix::test
