#include "mine/tactics.hpp"
#include "scripted_scene.hpp"

#include <gtest/gtest.h>

// The long searches of a puzzle that starts near a limit.
namespace tactix::mine {
namespace {

// In pawns, by the samples and by a longer search.
struct TwoOpinions {
    double sampled;
    double deep;
};

struct MinedFork {
    std::optional<Rejection> rejection;
    int long_searches = 0;
};

MinedFork mine_fork(TwoOpinions fork, TwoOpinions earlier, double rival = -3) {
    const chess::Position before = test::position_of("1r2k2b/5ppp/8/3N4/8/8/5PPP/6KB b - - 0 1");
    MinedFork mined;
    Scene scene([&](const uci::Search& search, const std::string& move) -> double {
        const bool is_long = search.nodes == budget_for(Effort::normal).borderline_nodes;
        mined.long_searches += is_long && (move == "d5c7" || move == "b8b1") ? 1 : 0;
        if (search.position.epd() == before.epd())
            return move == "b8b1" ? -(is_long ? earlier.deep : earlier.sampled) : -9;
        if (search.position.turn() == chess::Color::black)
            return move == "e8d7" ? -fork.sampled : -9;
        if (move == "d5c7") return is_long ? fork.deep : fork.sampled;
        return move == "c7a8" ? fork.sampled : rival;
    });
    const Candidate candidate{.before = before, .setup = test::move_of(before, "Ra8")};
    const auto found =
        mine_candidate(candidate, {.position = before.after(candidate.setup)}, scene.context);
    if (!found) mined.rejection = found.error();
    return mined;
}

TEST(Borderline, AClearWinFromALevelGameNeedsNoLongSearch) {
    const MinedFork mined = mine_fork({3, 3}, {0, 0});
    EXPECT_EQ(mined.rejection, std::nullopt);
    EXPECT_EQ(mined.long_searches, 0);
}

TEST(Borderline, ASmallWinStandsOnlyIfALongSearchAgrees) {
    EXPECT_EQ(mine_fork({1.8, 1.5}, {-1, -1}).rejection, std::nullopt);
    EXPECT_EQ(mine_fork({1.8, 0.9}, {-1, -1}).rejection, Rejection::no_advantage);
}

TEST(Borderline, ASmallWinMustStillLeadItsRival) {
    EXPECT_EQ(mine_fork({1.9, 1.9}, {-1, -1}, 0.65).rejection, std::nullopt);
    EXPECT_EQ(mine_fork({1.9, 1.35}, {-1, -1}, 0.65).rejection, Rejection::unclear);
}

TEST(Borderline, AGameThatWasNearlyWonBeforeGetsALongSearch) {
    EXPECT_EQ(mine_fork({7, 7}, {2.1, 2.4}).rejection, std::nullopt);
    EXPECT_EQ(mine_fork({7, 7}, {2.1, 3.1}).rejection, Rejection::already_winning);
    EXPECT_EQ(mine_fork({7, 7}, {1.7, 3.1}).rejection, Rejection::already_winning);
}

} // namespace
} // namespace tactix::mine
