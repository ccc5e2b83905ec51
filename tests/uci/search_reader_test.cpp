#include "uci/search_reader.hpp"

#include <gtest/gtest.h>

namespace tactix::uci {
namespace {

auto read_output(int lines, std::initializer_list<std::string_view> output) {
    const Search request{.nodes = 1000, .lines = lines};
    SearchReader reader(request);
    for (const std::string_view line : output) reader.read(line);
    return reader.result();
}

TEST(SearchReader, IgnoresScoresThatAreOnlyBounds) {
    const auto analysis =
        read_output(1, {"info depth 5 score cp 30 nodes 100 pv e2e4 e7e5",
                        "info depth 6 score cp 900 lowerbound nodes 250 pv d2d4", "bestmove d2d4"});
    EXPECT_EQ(analysis->lines[0].score, chess::Score::centipawns(30));
    EXPECT_EQ(analysis->nodes, 250);
}

TEST(SearchReader, ABoundThatNoScoreFollowsIsWhereTheLineWasHeading) {
    const std::string_view score = "info depth 5 score cp 30 pv e2e4";
    const std::string_view bound = "info depth 6 score cp -50 upperbound pv e2e4";
    EXPECT_EQ(read_output(1, {score, bound, "bestmove e2e4"})->lines[0].last_bound,
              chess::Score::centipawns(-50));
    EXPECT_EQ(read_output(1, {bound, score, "bestmove e2e4"})->lines[0].last_bound, std::nullopt);
}

TEST(SearchReader, TakesAllLinesFromOneDepth) {
    const auto analysis =
        read_output(2, {"info depth 5 multipv 1 score cp 30 pv e2e4",
                        "info depth 5 multipv 2 score cp 20 pv d2d4",
                        "info depth 6 multipv 1 score cp 90 pv e2e4",
                        "info depth 5 multipv 2 score cp 20 pv d2d4", "bestmove e2e4"});
    EXPECT_EQ(analysis->lines[0].score, chess::Score::centipawns(30));
}

// The two outputs are of one search, on a fast machine and on a slow one.
TEST(SearchReader, IgnoresTheHalfFinishedSetsOfASlowSearch) {
    const std::string_view first = "info depth 5 multipv 1 score cp 30 nodes 400 pv e2e4";
    const std::string_view second = "info depth 5 multipv 2 score cp 20 nodes 400 pv d2d4";
    const std::string_view last_first = "info depth 6 multipv 1 score cp 90 nodes 1000 pv g1f3";
    const std::string_view last_second = "info depth 5 multipv 2 score cp 20 nodes 1000 pv d2d4";
    const auto fast = read_output(2, {first, second, last_first, last_second, "bestmove g1f3"});
    const auto slow =
        read_output(2, {first, second, "info depth 6 multipv 1 score cp 90 nodes 700 pv g1f3",
                        "info depth 6 multipv 2 score cp 85 nodes 700 pv e2e4", last_first,
                        last_second, "bestmove g1f3"});
    EXPECT_EQ(slow->lines, fast->lines);
    EXPECT_EQ(slow->lines[1].score, chess::Score::centipawns(20));
}

TEST(SearchReader, TheSetAtTheNodeLimitCountsOnlyIfThereIsNoOther) {
    const std::string_view first = "info depth 6 multipv 1 score cp 90 nodes 1000 pv e2e4";
    const std::string_view second = "info depth 6 multipv 2 score cp 20 nodes 1000 pv d2d4";
    EXPECT_EQ(read_output(2, {first, second, "bestmove e2e4"})->lines[0].depth, 6);
    const auto analysis = read_output(2, {"info depth 5 multipv 1 score cp 30 nodes 400 pv e2e4",
                                          "info depth 5 multipv 2 score cp 20 nodes 400 pv d2d4",
                                          first, second, "bestmove e2e4"});
    EXPECT_EQ(analysis->lines[0].depth, 5);
}

TEST(SearchReader, ASearchThatEndsWithNodesToSpareHasFinishedItsLastSet) {
    const auto analysis =
        read_output(2, {"info depth 39 multipv 1 score cp 30 nodes 400 pv e2e4",
                        "info depth 39 multipv 2 score cp 20 nodes 400 pv d2d4",
                        "info depth 40 multipv 1 score cp 35 nodes 500 pv e2e4",
                        "info depth 40 multipv 2 score cp 25 nodes 500 pv d2d4", "bestmove e2e4"});
    EXPECT_EQ(analysis->lines[0].depth, 40);
}

TEST(SearchReader, CutsALineAtItsFirstIllegalMove) {
    const auto analysis =
        read_output(1, {"info depth 5 score cp 30 pv e2e4 e7e5 e4e5 d7d6", "bestmove e2e4"});
    EXPECT_EQ(chess::to_uci(analysis->lines[0].moves), "e2e4 e7e5");
}

TEST(SearchReader, FreeTextIsNoScore) {
    EXPECT_FALSE(read_output(1, {"info string score cp 30 pv e2e4", "bestmove e2e4"}));
}

TEST(SearchReader, CountsBillionsOfNodes) {
    const auto analysis =
        read_output(1, {"info depth 40 score cp 30 nodes 5000000000 pv e2e4", "bestmove e2e4"});
    EXPECT_EQ(analysis->nodes, 5'000'000'000);
}

} // namespace
} // namespace tactix::uci
