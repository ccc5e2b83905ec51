#include "support/run.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <csignal>

namespace tactix::test {
namespace {

using Words = std::vector<std::string>;

Words compose_with(Words flags) {
    flags.insert(flags.begin(), "compose");
    return flags;
}

// The optimum of this problem is 14.
Words small_problem(Words flags) {
    flags.insert(flags.end(), {"--army", "KQN", "--board", "4x4"});
    return flags;
}

nlohmann::json composed(Words flags) {
    flags.emplace_back("--json");
    const Outcome outcome = run_tactix(compose_with(flags));
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return nlohmann::json::parse(outcome.out);
}

void expect_compose_error(const Words& flags, int status, std::string_view cause) {
    const Outcome outcome = run_tactix(compose_with(flags));
    EXPECT_EQ(outcome.status, status) << cause;
    EXPECT_EQ(outcome.out, "");
    EXPECT_NE(outcome.err.find(cause), std::string::npos) << outcome.err;
}

TEST(ComposeCommand, EachMethodFindsTheOptimumAndOnlyABoundCallsItSo) {
    for (const Words& method : {Words{"--seconds", "500"}, Words{"--method", "prove"},
                                Words{"--method", "ilp", "--seconds", "500"},
                                Words{"--method", "search", "--restarts", "3"}}) {
        const auto result = composed(small_problem(method));
        const bool bounds = method[1] != "search";
        EXPECT_EQ(result["attacks"], 14);
        EXPECT_EQ(result["bound"], bounds ? 14 : 18);
        EXPECT_EQ(result["optimal"], bounds);
        EXPECT_EQ(composed({"--score", result["fen"]})["attacks"], 14);
    }
}

TEST(ComposeCommand, PrintsEachFormatAndShowsProgressApart) {
    const auto printed = [](const std::string& format) {
        return run_tactix(
            {"compose", "--army", "r", "--black-army", "N", "--board", "2x1", "--format", format});
    };
    const std::string fen = printed("fen").out;
    EXPECT_TRUE(fen == "Rn\n" || fen == "nR\n") << fen;
    const Outcome diagram = printed("diagram");
    EXPECT_TRUE(diagram.out.ends_with(fen + "1 attack (White 1, Black 0); optimal\n"));
    EXPECT_NE(diagram.err.find("best 1, bound 1  " + fen), std::string::npos) << diagram.err;
    EXPECT_TRUE(printed("svg").out.starts_with("<svg "));
}

TEST(ComposeCommand, WithNoTimeGivesABoardAndTheCeiling) {
    for (const char* method : {"search", "ilp", "prove"}) {
        const auto result = composed({"--method", method, "--seconds", "0"});
        EXPECT_EQ(result["bound"], 128);
        EXPECT_EQ(result["optimal"], false);
    }
}

TEST(ComposeCommand, CtrlCPrintsTheBestSoFarAndLeavesACheckpoint) {
    const TempDir folder;
    const std::string file = folder.path("proof.json");
    const Words flags{"--army", "NPP", "--black-army", "RRBB", "--checkpoint", file};
    Words long_run = compose_with(flags);
    long_run.insert(long_run.end(), {"--restarts", "1000000", "--json"});
    Running run(tactix_command(long_run));
    ASSERT_TRUE(eventually([&] { return run.err().find("best") != std::string::npos; }));
    run.signal(SIGINT);
    const Outcome outcome = run.wait();
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    Words resumed = flags;
    resumed.insert(resumed.end(), {"--seconds", "0"});
    EXPECT_EQ(composed(resumed)["fen"], nlohmann::json::parse(outcome.out)["fen"]);
}

TEST(ComposeCommand, ShardsMergeOnlyWhenAllAreThere) {
    const TempDir folder;
    const std::string first = folder.path("1.json");
    const std::string second = folder.path("2.json");
    EXPECT_EQ(composed(small_problem({"--shard", "1/2", "--checkpoint", first}))["optimal"], false);
    expect_compose_error({"--merge", first}, 1, "shard 2/2 is missing");
    const std::string saved = read_file(first);
    expect_compose_error(small_problem({"--shard", "2/2", "--checkpoint", first}), 1,
                         "is shard 1/2 of KQN against KQN on 4x4");
    EXPECT_EQ(read_file(first), saved);
    composed(small_problem({"--shard", "2/2", "--checkpoint", second}));
    const auto merged = composed({"--merge", second, first});
    EXPECT_EQ(merged["bound"], 14);
    EXPECT_EQ(merged["optimal"], true);
}

TEST(ComposeCommand, TellsTheRecordedProofApartFromItsOwn) {
    const auto result = composed({"--seconds", "0"});
    EXPECT_EQ(result["bound"], 128);
    EXPECT_EQ(result["optimal"], false);
    EXPECT_EQ(result["recorded"]["optimum"], 101);
    const std::string text = run_tactix({"compose", "--seconds", "0"}).out;
    EXPECT_NE(
        text.find("more than 128\nThat bound is this run's own. The recorded proof, which this "
                  "run did not repeat, shows that the optimum is 101."),
        std::string::npos)
        << text;
    EXPECT_FALSE(composed(small_problem({"--seconds", "0"})).contains("recorded"));
}

TEST(ComposeCommand, ChecksAFinishedProofAndNoOther) {
    const TempDir folder;
    const std::string file = folder.path("proof.json");
    composed(small_problem({"--bound", "16", "--checkpoint", file}));
    expect_compose_error({"--check-proof", file}, 1,
                         file + ": the proof is not complete: its board has 14 attacks, and its "
                                "bound is 16");
    composed(small_problem({"--checkpoint", file}));
    EXPECT_EQ(composed({"--check-proof", file})["checked"]["repeated"], 20);
    EXPECT_EQ(composed({"--check-proof", file, "--units", "0, 5,0"})["checked"]["repeated"], 2);
    const auto all = composed({"--check-proof", file, "--sample", "9999", "--portable"})["checked"];
    EXPECT_EQ(all["repeated"], all["units"]);
    EXPECT_FALSE(all["instructions"].get<std::string>().starts_with("AVX"));
    expect_compose_error({"--check-proof", file, "--units", "9999"}, 1, "it has no unit 9999");
}

TEST(ComposeCommand, WritesModelsAndDrawsSolutions) {
    const TempDir folder;
    for (const auto& [name, word] : {std::pair{"m.lp", "Maximize"}, {"m.mps", "ENDATA"}}) {
        const Words flags = small_problem({"--write-model", folder.path(name)});
        EXPECT_EQ(run_tactix(compose_with(flags)).status, 0);
        EXPECT_NE(read_file(folder.path(name)).find(word), std::string::npos);
    }
    const std::string solution = folder.write("m.sol", "\xEF\xBB\xBFwK_a1 1\r\nbK_b2 1\r\n");
    EXPECT_EQ(composed({"--read-solution", solution, "--army", "K", "--board", "2x2"})["fen"],
              "1k/K1");
}

TEST(ComposeCommand, SaysWhenNoBoardMeetsTheLowerBound) {
    const Outcome outcome = run_tactix(
        {"compose", "--method", "ilp", "--army", "KP", "--board", "2x2", "--at-least", "7"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_NE(outcome.err.find("No board of 7 or more exists"), std::string::npos) << outcome.err;
}

TEST(ComposeCommand, RefusesFlagsThatMakeNoSense) {
    const std::vector<std::pair<Words, std::string>> cases{
        {{"--board", "3x3", "--army", "KQRPP"},
         "5 white and 5 black pieces do not fit on the 9 squares of a 3x3 board"},
        {{"--board", "9x8"}, "'9x8' is not a board"},
        {{"--army", "KX"}, "'KX' is not an army"},
        {{"--black-army", ""}, "an army needs at least one piece"},
        {{"--method", "search", "--bound", "104"}, "ask for different things"},
        {{"--at-least", "3"}, "need --method ilp"},
        {{"--write-model", "model.txt"}, "ends in .lp or .mps"},
        {{"--shard", "1/2"}, "--shard needs --checkpoint"},
        {{"--shard", "3/2"}, "'3/2' is not a shard"},
        {{"--checkpoint", "-"}, "needs the name of a file"},
        {{"--check-proof", "p.json", "--method", "prove"}, "ask for different things"},
        {{"--portable"}, "need --check-proof"},
        {{"--check-proof", "p.json", "--sample", "1", "--units", "1"},
         "either --sample or --units"},
        {{"--check-proof", "p.json", "--units", "1-5"}, "--units takes numbers"},
        {{"--merge"}, "go together"},
        {{"--jobs", "1025"}, "--jobs"},
        {{"--json", "--format", "svg"}, "either --json or --format"}};
    for (const auto& [flags, cause] : cases) expect_compose_error(flags, 2, cause);
}

TEST(ComposeCommand, NamesTheFileThatItCannotUseAndLeavesItAlone) {
    const TempDir folder;
    const std::string notes = folder.write("notes.txt", "my notes");
    expect_compose_error(small_problem({"--checkpoint", notes}), 1,
                         notes + ": it is not a checkpoint");
    EXPECT_EQ(read_file(notes), "my notes");
    expect_compose_error(small_problem({"--checkpoint", folder.path("no/proof.json")}), 1,
                         "cannot write " + folder.path("no/proof.json"));
    expect_compose_error({"--merge", folder.path("gone")}, 1, "gone: No such file or directory");
    expect_compose_error({"--read-solution", folder.path()}, 1, "Is a directory");
    std::filesystem::resize_file(notes, (16U << 20U) + 1);
    expect_compose_error({"--read-solution", notes}, 1, "is over 16 MiB");
}

} // namespace
} // namespace tactix::test
