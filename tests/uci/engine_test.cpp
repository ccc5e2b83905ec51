#include "support/chess.hpp"
#include "support/paths.hpp"
#include "uci/parallel.hpp"
#include "uci/process_engine.hpp"

#include <gtest/gtest.h>

#include <atomic>

namespace tactix::uci {
namespace {

std::string error_of(const std::function<void()>& action) {
    try {
        action();
    } catch (const base::Error& error) {
        return error.what();
    }
    return "no error";
}

TEST(Engine, AMissingOneSaysHowToInstallIt) {
    const std::string error = error_of([] { ProcessEngine({.program = "/no/such/engine"}); });
    EXPECT_NE(error.find("/no/such/engine"), std::string::npos) << error;
    EXPECT_NE(error.find("apt install stockfish"), std::string::npos) << error;
}

TEST(Engine, AnotherKindOfProgramIsRefused) {
    const std::string error = error_of([] { ProcessEngine({.program = "/bin/true"}); });
    EXPECT_NE(error.find("before it said that it speaks UCI"), std::string::npos) << error;
}

TEST(Engine, NamesEachFaultAndThenRecovers) {
    const std::pair<std::string, std::string> faults[] = {{"crash", "ended with signal 9"},
                                                          {"hang", "did not answer in time"},
                                                          {"chatter", "did not answer in time"},
                                                          {"flood", "a line of over 1 MiB"},
                                                          {"illegal", "illegal"},
                                                          {"silent", "did not score"}};
    for (const auto& [fault, cause] : faults) {
        const test::TempDir folder;
        const bool runs_late = cause == "did not answer in time";
        ProcessEngine engine(
            {.program = folder.mock_engine("--fault " + fault + " --once " + folder.path("done")),
             .timeout = std::chrono::seconds(runs_late ? 2 : 60)});
        const std::string error = error_of([&] { engine.search({.nodes = 10}); });
        EXPECT_NE(error.find(cause), std::string::npos) << error;
        EXPECT_EQ(engine.search({.nodes = 10}).lines.size(), 1U) << fault;
    }
}

TEST(Engine, AFailureOnOneThreadCancelsTheSearchesOfTheOthers) {
    const test::TempDir folder;
    std::atomic<int> steps = 0;
    const auto step = [&](Engine& engine) {
        if (++steps == 3) throw base::Error("the third failed");
        return engine.search({.nodes = 10}).lines.empty();
    };
    const EngineOptions hanging{.program = folder.mock_engine("--fault hang"),
                                .timeout = std::chrono::hours(1)};
    EXPECT_EQ(error_of([&] { repeat_on_engines(hanging, 3, step); }), "the third failed");
    EXPECT_EQ(steps, 3);
}

TEST(Engine, ASearchCanBeCancelled) {
    const test::TempDir folder;
    const std::string hanging = folder.path("hanging");
    ProcessEngine engine({.program = folder.mock_engine("--fault hang --once " + hanging),
                          .cancelled = [&] { return std::filesystem::exists(hanging); }});
    EXPECT_THROW(engine.search({.nodes = 10}), SearchCancelled);
}

TEST(Stockfish, SearchesOnlyTheMovesOffered) {
    ProcessEngine engine({});
    const auto position = test::position_of("6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1");
    EXPECT_EQ(engine.search({.position = position, .nodes = 5000}).lines[0].score,
              chess::Score::mate_in(1));

    const std::vector offered{test::move_of(position, "Kf2"), test::move_of(position, "Ra7")};
    const Analysis analysis =
        engine.search({.position = position, .nodes = 5000, .lines = 3, .moves = offered});
    EXPECT_TRUE(std::ranges::is_permutation(analysis.lines, offered, {}, &Line::move));
}

TEST(Stockfish, ForgetsEarlierSearchesWhenCleared) {
    ProcessEngine engine({});
    const Analysis first = engine.search({.nodes = 20'000});
    engine.search({.nodes = 30'000, .lines = 2});
    engine.clear();
    const Analysis again = engine.search({.nodes = 20'000});
    EXPECT_EQ(again.nodes, first.nodes);
    EXPECT_EQ(again.lines[0].moves, first.lines[0].moves);
}

} // namespace
} // namespace tactix::uci
