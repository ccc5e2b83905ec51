#include "support/run.hpp"

#include <gtest/gtest.h>

namespace tactix::test {
namespace {

class OrdinaryRows : public testing::Test {
protected:
    Outcome import(const std::string& text) {
        return run_tactix({"import", "-", "--db", folder.path("t.db")}, {.input = text});
    }

    std::string exported(const std::string& format, const std::string& theme) {
        return run_tactix(
                   {"export", "--db", folder.path("t.db"), "--format", format, "--theme", theme})
            .out;
    }

    static std::string fork_row(const std::string& popularity, const std::string& themes) {
        return "a,r3k3/7p/8/3N4/8/8/P7/4K3 b - - 0 1,h7h6 d5c7 e8d7 c7a8,1500,80," + popularity +
               ",100," + themes + ",,\n";
    }

    TempDir folder;
};

TEST_F(OrdinaryRows, APopularityMayStrayPastAHundred) {
    EXPECT_EQ(import(fork_row("101", "fork") + fork_row("-102", "fork")).out,
              "Imported 1 puzzle (1 already known, 0 lines skipped).\n");
}

TEST_F(OrdinaryRows, EveryThemeIsKeptAndFound) {
    // The two mates are the last bit of one word and a bit of the next.
    const std::string themes = "fork killBoxMate operaMate clubNight master";
    EXPECT_EQ(import(fork_row("90", themes)).err, "");
    for (const char* theme : {"fork", "killBoxMate", "operaMate", "master", "master,operaMate"})
        EXPECT_NE(exported("csv", theme).find(',' + themes + ','), std::string::npos) << theme;
    EXPECT_NE(exported("jsonl", "fork").find(R"("operaMate","clubNight","master"])"),
              std::string::npos);
    EXPECT_EQ(exported("jsonl", "vukovicMate"), "");
    EXPECT_EQ(exported("jsonl", "advancedPawn"), "");
}

TEST_F(OrdinaryRows, ALineOfTooManyValuesIsRefusedUnparsed) {
    std::string line = R"({"a":[)";
    for (int value = 0; value < 1'000'000; ++value) line += "0,";
    EXPECT_NE(import(line + '\n').err.find("more than 1000000 values"), std::string::npos);
}

} // namespace
} // namespace tactix::test
