#include "brute_force.hpp"
#include "compose/score.hpp"
#include "compose/search.hpp"
#include "optima.hpp"

namespace tactix::compose {
namespace {

TEST(Search, FindsEachSmallOptimum) {
    for (const Optimum& optimum : optima) {
        const Composition best = search(optimum.problem(), {.restarts = 3}, {});
        EXPECT_EQ(best.attacks, optimum.attacks) << optimum;
        EXPECT_NO_THROW(confirm(optimum.problem(), {best, optimum.attacks}));
    }
}

TEST(Search, Reaches101WithTheFullSet) {
    if (std::getenv("TACTIX_SANITIZED") != nullptr) GTEST_SKIP() << "eight million steps";
    const Problem problem = parse_problem("8x8", full_army, full_army);
    const Composition best = search(problem, {.restarts = 2, .jobs = 2}, {});
    EXPECT_GE(best.attacks, 101);
    EXPECT_NO_THROW(confirm(problem, {best, attack_ceiling(problem)}));
}

TEST(Search, TheSeedDecidesTheBoardAndTheThreadsDoNot) {
    const Problem problem = parse_problem("8x8", "KNP", "RB");
    const auto board = [&](std::uint64_t seed, int jobs) {
        return search(problem, {.seed = seed, .restarts = 4, .jobs = jobs}, {}).placement;
    };
    const Placement first = board(7, 1);
    EXPECT_EQ(board(7, 3), first);
    EXPECT_NE(board(8, 1), first);
    EXPECT_NE(board(7 + (1ULL << 32U), 1), first);
}

TEST(Search, GivesABoardEvenIfStoppedAtOnce) {
    const Problem problem = parse_problem("8x8", full_army, full_army);
    const std::stop_source source;
    source.request_stop();
    EXPECT_NO_THROW(confirm(problem, {search(problem, {.jobs = 2}, source.get_token()), 128}));
}

TEST(Search, EndsByItselfAtTheCeiling) {
    EXPECT_EQ(search(parse_problem("8x8", "N", "N"), {}, {}).attacks, 2);
}

} // namespace
} // namespace tactix::compose
