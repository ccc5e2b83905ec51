// Each pruning rule of the proof against brute force, in every instruction set of this processor.
// A rule may never lose a placement that reaches the threshold, and must rule something out.
#include "brute_force.hpp"
#include "compose/geometry.hpp"
#include "compose/reply.hpp"
#include "compose/score.hpp"
#include "sweep_address.hpp"

#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <set>

namespace tactix::compose {
namespace {

class Pruning : public testing::TestWithParam<std::int64_t> {
protected:
    void SetUp() override {
        hwy::SetSupportedTargetsForTest(GetParam());
        ASSERT_EQ(vector_instructions(), hwy::TargetName(GetParam()));
    }
    void TearDown() override { hwy::SetSupportedTargetsForTest(0); }

    int draw(int least, int most) { return brute::draw(random, least, most); }

    struct Case {
        Goal goal; // its threshold is the most attacks that can be made
        Squares targets;
    };

    // Up to nine pieces on a crowded board or three on a roomy one, so that all placings can be
    // tried.
    Case random_case() {
        const Board board = draw(0, 2) == 0 ? Board{} : brute::random_board(random, 12, 36);
        const int area = board.width * board.height;
        const int pieces = draw(1, area > 36 ? 3 : 9);
        constexpr std::array most_open{0, 63, 63, 40, 15, 11, 9, 9, 9, 10};
        const int open = std::min(draw(area / 2, area - 1), most_open[pieces]);
        const int targets = area - std::max(open, pieces);
        Case drawn{{board, brute::random_army(random, pieces), targets, 0},
                   brute::random_subset(random, board.squares(), targets)};
        drawn.goal.threshold = brute::most_attacks(board, drawn.goal.army, drawn.targets);
        return drawn;
    }

    std::mt19937 random{static_cast<unsigned>(GetParam() % 1009)};
};

std::string describe_case(const Goal& goal, Squares targets) {
    return to_string(goal.army) + " on " + to_string(goal.board) + ", targets " +
           std::to_string(targets) + ", threshold " + std::to_string(goal.threshold);
}

std::optional<Claims> claims_of(const Goal& goal, Squares targets) {
    const std::array halves{targets & light_squares, targets & ~light_squares};
    std::array<SignatureKey, 2> keys{};
    sign_halves(goal.field(), halves, keys);
    return claims_for(goal, keys[0], keys[1]);
}

bool bears_out(const Goal& goal, const Claims& claims, Squares targets) {
    static Evidence light;
    static Evidence dark;
    gather_evidence(goal.field(), std::array{targets & light_squares}, light);
    gather_evidence(goal.field(), std::array{targets & ~light_squares}, dark);
    std::array<Squares, 1 + max_lanes> joined{};
    return join_halves(claims, light, dark, joined) == 1 && joined[0] == targets;
}

using Found = std::multiset<std::tuple<Squares, Pieces, int>>;

void note(Found& found, const Assault& assault) {
    found.emplace(assault.targets, assault.pieces, assault.attacks);
}

Found placed(const Goal& goal, Squares targets) {
    Found found;
    Placer placer(goal, [&](const Assault& assault) { note(found, assault); }, {});
    placer.add(std::array{targets});
    placer.flush();
    return found;
}

TEST_P(Pruning, SignaturesAndClaimsKeepEveryReachableThreshold) {
    int cut_by_signatures = 0;
    int cut_by_claims = 0;
    for (int round = 0; round < brute::rounds(600); ++round) {
        auto [goal, targets] = random_case();
        const std::optional<Claims> claims = claims_of(goal, targets);
        ASSERT_TRUE(claims) << describe_case(goal, targets);
        ASSERT_TRUE(bears_out(goal, *claims, targets)) << describe_case(goal, targets);

        ++goal.threshold;
        const std::optional<Claims> too_many = claims_of(goal, targets);
        cut_by_signatures += too_many ? 0 : 1;
        cut_by_claims += too_many && !bears_out(goal, *too_many, targets) ? 1 : 0;
    }
    EXPECT_GT(cut_by_signatures, 0);
    EXPECT_GT(cut_by_claims, 0);
}

TEST_P(Pruning, SignaturesAreTheSameInTheMirror) {
    for (int round = 0; round < brute::rounds(200); ++round) {
        const Board board{2 * draw(1, 4), draw(4, 8)};
        const Squares half =
            brute::random_subset(random, board.squares() & light_squares, draw(0, board.width * 2));
        const std::array halves{half, mirror({{{half}, {}}}, board)[white][king]};
        std::array<SignatureKey, 2> keys{};
        sign_halves({board.squares(), draw(0, 8)}, halves, keys);
        ASSERT_EQ(keys[0], keys[1]) << half;
    }
}

// Every completion must keep to the bound, less what its empty wanted squares and its shortfall
// from par are said to cost, and stand on the candidates if it reaches the threshold.
TEST_P(Pruning, NodeBoundHoldsForEveryCompletion) {
    const auto nodes = std::make_unique<Nodes>();
    int exact_bounds = 0;
    for (int round = 0; round < brute::rounds(120); ++round) {
        const auto [goal, targets] = random_case();
        const Squares free = goal.board.squares() & ~targets;
        const int spare = std::popcount(free) - size_of(goal.army);
        const Squares closed = brute::random_subset(random, free, draw(0, std::min(spare, 4)));
        const Squares blockers = closed & brute::random_subset(random, ~Squares{0}, 32);
        Kind next = pawn;
        do next = all_kinds[draw(0, 5)];
        while (goal.army[next] == 0);
        const int threshold = std::max(goal.threshold - draw(0, 2), 0);

        nodes->size = 1;
        nodes->targets[0] = targets;
        nodes->blockers[0] = blockers;
        nodes->open[0] = nodes->allowed[0] = free & ~closed;
        const bool survives = bound_nodes(*nodes, goal.army, next, threshold) == 1;
        const auto bound = static_cast<int>(nodes->bound[0]);
        ASSERT_EQ(survives, bound >= threshold && nodes->candidates[0] != 0);

        int broken = 0;
        brute::for_each_completion(
            goal.army, nodes->open[0], targets, blockers, [&](const Pieces& pieces, int attacks) {
                const Squares occupied = squares_of(pieces) | blockers;
                const int left_empty = std::popcount(nodes->wanted[0] & ~occupied);
                exact_bounds += attacks == bound ? 1 : 0;
                for (const int square : each(pieces[next])) {
                    Pieces alone{};
                    alone[next] = only(square);
                    const int par = static_cast<int>(nodes->par[0]) +
                                    std::popcount(nodes->wanted[0] & only(square));
                    const int shortfall =
                        std::max(par - brute::attacks_of(alone, white, targets, occupied), 0);
                    broken += attacks > bound - left_empty - shortfall ? 1 : 0;
                }
                if (attacks >= threshold) {
                    broken += (pieces[next] &
                               ~(left_empty > 0 ? nodes->fallbacks[0] : nodes->candidates[0])) != 0
                                  ? 1
                                  : 0;
                }
            });
        ASSERT_EQ(broken, 0) << describe_case(goal, targets) << ", closed " << closed << ", next "
                             << int{next};
    }
    EXPECT_GT(exact_bounds, 0);
}

// This covers the sure blockers, the overbid nodes, the choice of rays and the order of like
// pieces.
TEST_P(Pruning, PlacerFindsEachPlacementExactlyOnce) {
    for (int round = 0; round < brute::rounds(200); ++round) {
        auto [goal, targets] = random_case();
        goal.threshold = std::max(goal.threshold - draw(0, 2), 0);
        Found expected;
        for (const Assault& assault : brute::assaults(goal, targets)) note(expected, assault);
        ASSERT_TRUE(placed(goal, targets) == expected) << describe_case(goal, targets);
    }
}

TEST_P(Pruning, SweepMissesNothingButMirrorImages) {
    for (int round = 0; round < brute::rounds(24); ++round) {
        const Board board = brute::random_board(random, 8, 16);
        Goal goal{board,
                  brute::random_army(random, draw(2, board.width * board.height > 12 ? 3 : 4)),
                  draw(1, 4), 0};
        brute::for_each_subset(board.squares(), goal.targets, [&](Squares targets) {
            goal.threshold =
                std::max(goal.threshold, brute::most_attacks(board, goal.army, targets));
        });
        goal.threshold = std::max(goal.threshold - draw(0, 1), 1);
        std::set<Placement> expected;
        brute::for_each_subset(board.squares(), goal.targets, [&](Squares targets) {
            for (const Assault& assault : brute::assaults(goal, targets))
                expected.insert({assault.pieces, {targets}});
        });

        std::set<Placement> found;
        const Sweep sweep(goal);
        std::size_t unit = 0;
        int misplaced = 0;
        const auto visit = [&](const Assault& assault) {
            const Placement placement{assault.pieces, {assault.targets}};
            found.insert(placement);
            misplaced += address_of(sweep, assault.targets).value().unit == unit ? 0 : 1;
            if (board.width % 2 == 0) found.insert(mirror(placement, board));
        };
        const Sweep::Worker worker = sweep.new_worker(visit, {});
        for (; unit < sweep.units().size(); ++unit) ASSERT_TRUE(worker(sweep.units()[unit]));
        ASSERT_EQ(misplaced, 0);
        ASSERT_TRUE(found == expected) << describe_case(goal, 0) << " against " << goal.targets;
    }
}

TEST_P(Pruning, ReplierFindsTheBestReplyThatBeatsTheRecord) {
    for (int round = 0; round < brute::rounds(200); ++round) {
        const Problem problem{
            brute::random_board(random, 16, 64),
            {brute::random_army(random, draw(1, 9)), brute::random_army(random, draw(1, 7))}};
        const Placement placement = brute::random_placement(random, problem);
        const Squares targets = squares_of(placement[black]);
        const Assault assault{placement[white], targets,
                              brute::attacks_of(placement[white], white, targets)};
        int most = 0;
        brute::for_each_placing(problem.armies[black], targets, [&](const Pieces& pieces) {
            most = std::max(most, assault.attacks +
                                      brute::attacks_of(pieces, black, squares_of(assault.pieces)));
        });

        Replier replier(problem.armies[black], {.attacks = most - 1});
        replier.add(assault);
        ASSERT_EQ(replier.finish().attacks, most);
        ASSERT_NO_THROW(confirm(problem, {replier.finish(), most}));
    }
}

// Brute force is out of reach for the full army, but any placement shows what can be reached. One
// that no single move improves is close enough to the bounds to test them.
TEST_P(Pruning, EveryRuleKeepsGoodPlacementsOfTheFullArmy) {
    const Problem problem = parse_problem("8x8", "KQRRBBNNPPPPPPPP", "PPPPPPPPPPPPPPPP");
    for (int round = 0; round < brute::rounds(8); ++round) {
        const auto [pieces, targets, attacks] = brute::climb(random, problem, 60'000);
        const Goal goal{problem.board, problem.armies[white], 16, attacks};
        const std::optional<Claims> claims = claims_of(goal, targets);
        ASSERT_TRUE(claims && bears_out(goal, *claims, targets)) << describe_case(goal, targets);
        ASSERT_EQ(placed(goal, targets).count({targets, pieces, attacks}), 1U)
            << describe_case(goal, targets);
    }
}

INSTANTIATE_TEST_SUITE_P(InstructionSets, Pruning,
                         testing::ValuesIn(hwy::SupportedAndGeneratedTargets()),
                         [](const auto& set) { return hwy::TargetName(set.param); });

TEST(Subsets, ListsEverySubsetOnceFromAnyStart) {
    std::mt19937 random(3);
    for (int size = 0; size <= 12; ++size) {
        const Squares squares = brute::random_subset(random, ~Squares{0}, size < 4 ? 32 : 12);
        std::multiset<Squares> expected;
        brute::for_each_subset(squares, size, [&](Squares subset) { expected.insert(subset); });
        const Subsets subsets(squares, size);
        std::vector<Squares> listed(subsets.count());
        for (std::size_t first = 0; first < listed.size(); first += 7) {
            subsets.list(first, std::span(listed).subspan(
                                    first, std::min<std::size_t>(7, listed.size() - first)));
        }
        for (std::size_t number = 0; number < listed.size(); ++number) {
            ASSERT_EQ(number_of(subsets, listed[number]), number);
        }
        EXPECT_EQ(std::multiset(listed.begin(), listed.end()), expected);
    }
}

} // namespace
} // namespace tactix::compose
